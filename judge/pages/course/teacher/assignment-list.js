import { get } from '../../core/api.js';
import { isAdmin } from '../../core/session.js';
import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { card, empty, pageHead, table, tag } from '../../widgets/layout.js';
import { badge } from '../../widgets/verdict.js';
import { assignmentAddress, buttonLink, markingAddress, nameLink } from '../links.js';
import { readingPage } from '../reading.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { stateBadge, stateOf } from './assignment-state.js';
import { copyFromFile } from './copies.js';
import { help } from './parts.js';

const NEW_ADDRESS = '#/assignments?do=new';

/** @typedef {Record<'students' | 'problems', number>} Beginnings */

/** @returns {Promise<{assignments: Assignment[], beginnings: Beginnings | null}>} */
async function read() {
  const assignments = await get('~/assignments');
  if (assignments.length > 0 || !isAdmin()) return { assignments, beginnings: null };
  /** @type {[Student[], Problem[]]} */
  const [students, problems] = await Promise.all([get('~/students'), get('~/problems')]);
  const present = students.filter(({ dropped }) => !dropped);
  return { assignments, beginnings: { students: present.length, problems: problems.length } };
}

/** @param {Visit} visit */
export const assignmentsPage = ({ signal }) => readingPage(signal, read, (data) => [
  pageHead(t('assignments'), isAdmin() && [
    button(t('tcCopyFromFile'), copyFromFile),
    !data.beginnings && buttonLink(NEW_ADDRESS, t('tcNewAssignment'), true),
  ]),
  data.beginnings ? firstSteps(data.beginnings) : assignmentTable(data.assignments),
]);

/** @param {Assignment[]} assignments */
function assignmentTable(assignments) {
  if (assignments.length === 0) return empty(t('tcNoAssignments'));
  return h('div', { class: 'stack stacked-rows' }, table(assignments, ({ id }) => id, [
    {
      title: t('tcAssignment'),
      class: 'name leading',
      cell: ({ id, title }) => nameLink(assignmentAddress(id), title),
    },
    {
      title: t('status'),
      cell: (each) => [stateBadge(each), each.released && tag(t('tcMarksReleased'))],
    },
    { title: t('tcDue'), cell: dueCell },
    { title: t('problems'), class: 'numeric wide-only', cell: ({ problems }) => problems.length },
    {
      title: t('tcFullMarks'),
      class: 'numeric wide-only',
      cell: ({ practice, max_mark: most }) => practice ? '–' : formatScore(most),
    },
    {
      title: t('actions'),
      class: 'numeric wide-only',
      cell: ({ id }) => h('div', { class: 'row end' },
        h('a', { href: markingAddress(id) }, t('tcMark')),
        isAdmin() && h('a', { href: assignmentAddress(id, 'edit') }, t('tcEdit'))),
    },
  ]), help(zoneNote()));
}

/** @param {Assignment} assignment */
const dueCell = (assignment) => [
  assignment.due ? formatCourseTime(assignment.due) : t('tcNoDeadline'),
  assignment.opens && stateOf(assignment) === 'scheduled' && h('small', { class: 'remark' },
    t('tcOpensAt', { time: formatCourseTime(assignment.opens) })),
];

/** @param {Beginnings} counts */
function firstSteps({ students, problems }) {
  const steps = /** @type {const} */ ([
    { name: 'students', count: students, href: '#/students?do=roster' },
    { name: 'problems', count: problems, href: '#/problems' },
    { name: 'assignment', count: 0, href: problems > 0 && NEW_ADDRESS },
  ]);
  const next = steps.find(({ count }) => count === 0);
  return card(t('tcFirstSteps'), h('ol', { class: 'first-steps' }, steps.map((step) => h('li', {},
    h('h3', {}, t(`tcStep_${step.name}`), ' ',
      step.count > 0 && badge('good', t('tcSoFar', { count: step.count }))),
    help(t(`tcStepHelp_${step.name}`)),
    step.href && buttonLink(step.href, t(`tcStepAction_${step.name}`), step === next)))));
}
