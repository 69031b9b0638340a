// Where each student stands in one assignment, and their extensions.

import { update } from '../../core/api.js';
import { isAdmin } from '../../core/session.js';
import { formDialog } from '../../jury/form-dialog.js';
import { formatSpan } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button, field } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { table } from '../../widgets/layout.js';
import { badge } from '../../widgets/verdict.js';
import { assignmentRoute, markingAddress } from '../links.js';
import { markText } from '../marking/names.js';
import { stageOf } from '../marking/progress.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { wallTime } from './assignment-values.js';
import { everyone, Finder } from './finder.js';
import { showHistory } from './mark-history.js';
import { help, personText } from './parts.js';

/** @param {Work} work */
export const lateMs = ({ problems }) => 1000 * Math.max(0, ...problems.map((each) => each.late_s));

/** @param {ClassRow} row whose marker may have read another attempt than counts now */
export const isMarkedEarlier = (row) => Boolean(row.marking.done) && stageOf(row) === 'todo';

/** @type {(filterId: string | null) => Finder<ClassRow>} */
export const classFinder = (filterId) => new Finder([
  everyone(),
  { id: 'unstarted', label: t('tcNotStarted'), admits: ({ started }) => !started },
  { id: 'late', label: t('tcLate'), admits: (row) => lateMs(row) > 0 },
  { id: 'extended', label: t('tcWithExtension'), admits: (row) => row.extension !== null },
  { id: 'pending', label: t('tcSign_pending'), admits: ({ pending }) => pending },
  { id: 'unmarked', label: t('tcNotDone'), admits: (row) => stageOf(row) === 'todo' },
], filterId);

/** @param {ClassRow} row */
function stateCell(row) {
  const solved = row.problems.filter((each) => each.solved).length;
  return h('div', { class: 'row tight' },
    row.started
      ? t('tcSolvedOf', { count: solved, total: row.problems.length })
      : badge('neutral', t('tcNotStarted')),
    lateMs(row) > 0 && h('span', { class: 'badge partial' },
      t('tcLateBy', { span: formatSpan(Math.max(1000, lateMs(row))) })),
    row.pending && badge('pending', t('tcSign_pending')),
    isMarkedEarlier(row)
      ? badge('partial', t('tcMarkedEarlier'))
      : row.marking.done && badge('good', t('tcMarkedDone')));
}

/** @param {Work['extension']} extension */
export const extensionText = (extension) => [
  extension?.due && t('tcExtendedTo', { time: formatCourseTime(extension.due) }),
  extension?.attempts && t('tcFurtherAttempts', { count: extension.attempts }),
].filter(Boolean).join(' · ');

/** @type {(assignment: Assignment, rows: ClassRow[], changed: () => void) => Node} */
export function classTable(assignment, rows, changed) {
  const hasLimit = Boolean(assignment.due ?? assignment.closes ?? assignment.attempts);
  return h('div', { class: 'stacked-rows' }, table(rows, (row) => row.student_id, [
    {
      title: t('tcStudent'),
      class: 'name leading',
      cell: ({ name, student_id: id }) =>
        h('a', { href: markingAddress(assignment.id, id) }, personText(name, id)),
    },
    !assignment.practice && {
      title: t('tcTheMark'),
      class: 'numeric own-mark',
      cell: (row) => row.started || row.mark ? markText(row.mark) : '–',
    },
    { title: t('status'), cell: stateCell },
    { title: t('tcExtension'), cell: ({ extension }) => extensionText(extension) },
    {
      title: t('actions'),
      class: 'numeric',
      cell: (row) => h('div', { class: 'row-actions' },
        button(t('tcHistory'), () => showHistory(assignment, row.student_id)),
        isAdmin() && (hasLimit || row.extension)
        && button(t('tcExtension'), () => extend(assignment, row).then(changed))),
    },
  ]));
}

/** @type {(assignment: Assignment, row: ClassRow) => Promise<unknown>} */
function extend(assignment, { name, student_id: id, extension }) {
  const usual = assignment.due ?? assignment.closes;
  const due = wallTime(extension?.due ?? null);
  const hasTime = Boolean(usual ?? extension?.due);
  const hasCap = Boolean(assignment.attempts ?? extension?.attempts);
  /** @param {Record<string, string>} values */
  const save = (values) =>
    update(`${assignmentRoute(assignment.id)}/extensions/${encodeURIComponent(id)}`, {
      ...hasTime && values.due !== due && { due: values.due.replace('T', ' ') || null },
      ...hasCap && { attempts: Number(values.attempts) },
    });
  return formDialog(t('tcExtensionFor', { name }), t('tcSave'), save,
    hasTime && [
      field(t('tcOwnDeadline'), h('input', { name: 'due', type: 'datetime-local', value: due })),
      help(usual && t('tcOwnDeadlineHelp', { time: formatCourseTime(usual) }), ' ', zoneNote()),
    ],
    hasCap && field(t('tcFurtherAttemptsEach'),
      h('input', { name: 'attempts', type: 'number', min: 0, value: extension?.attempts ?? 0 })));
}
