// One assignment as the staff see it.

import { apiAddress, get, remove } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { isAdmin } from '../../core/session.js';
import { renderMaths } from '../../problems/maths.js';
import { proseOf } from '../../problems/statement.js';
import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { card, facts, pageHead, table } from '../../widgets/layout.js';
import { viewAsLink } from '../course.js';
import {
  assignmentAddress, assignmentRoute, buttonLink, insightsAddress, markingAddress, nameLink,
  problemAddress,
} from '../links.js';
import { readingPage } from '../reading.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { stateBadge, stateOf } from './assignment-state.js';
import { classFinder, classTable, lateMs } from './class-work.js';
import { copyAssignment } from './copies.js';
import { lateRuleText, readLateRule } from './late-rule.js';
import { backLink, folded, help, warningNotices } from './parts.js';
import { releaseCard } from './release.js';

const PAUSE_MS = 20_000;

/** @param {Visit} visit */
export function assignmentPage(visit) {
  const { id } = visit;
  const finder = classFinder(visit.query.get('show'));
  /** @type {() => Promise<[Assignment, ClassRow[]]>} */
  const read = () => Promise.all([get(assignmentRoute(id)), get(`${assignmentRoute(id)}/work`)]);

  return readingPage(visit.signal, read, ([assignment, rows], refresh) => [
    backLink('#/assignments', t('assignments')),
    pageHead([h('bdi', {}, assignment.title), ' ', stateBadge(assignment)],
      buttonLink(markingAddress(id), t('tcMark'), true),
      buttonLink(insightsAddress(id), t('tcInsights')),
      isAdmin() && buttonLink(assignmentAddress(id, 'edit'), t('tcEdit'))),
    h('div', { class: 'stack' }, warningNotices(assignment.warnings)),
    h('div', { class: 'columns' },
      termsCard(assignment, rows),
      h('div', { class: 'stack' },
        releaseCard(assignment, rows, refresh), toolsCard(assignment, rows))),
    h('h2', {}, t('tcStudents')),
    progress(assignment, rows),
    finder.show(rows, (shown) => classTable(assignment, shown, refresh)),
  ], () => PAUSE_MS);
}

/** @type {(assignment: Assignment, rows: ClassRow[]) => Node} */
function progress({ practice }, rows) {
  const started = rows.filter((row) => row.started);
  const marks = started.flatMap(({ mark }) => mark ?? []);
  const late = rows.filter((row) => lateMs(row) > 0);
  return facts([
    [t('tcHandedIn'), `${started.length} / ${rows.length}`],
    [t('tcNotStarted'), rows.length - started.length],
    !practice && [t('tcLate'), late.length],
    !practice && marks.length > 0
    && [t('tcMeanOfHandedIn'), formatScore(marks.reduce((a, b) => a + b) / marks.length)],
  ]);
}

/** @param {Assignment} assignment */
function lateWorkText({ due, closes, late_rule: rule }) {
  if (closes === due) return t('tcLate_refused');
  return rule ? lateRuleText(readLateRule(rule)) : t('tcLate_free');
}

/** @type {(assignment: Assignment, rows: ClassRow[]) => Node} */
function termsCard(assignment, rows) {
  const { opens, due, closes, attempts, problems, rubric_points: rubricPoints } = assignment;
  const shared = /** @type {const} */ (['hide_results', 'share_marks', 'share_code']);
  return card(t('tcTerms'),
    facts([
      opens !== null && [t('tcOpens'), formatCourseTime(opens)],
      [t('tcDue'), due ? formatCourseTime(due) : t('tcNoDeadline')],
      closes !== null && [t('tcCloses'), formatCourseTime(closes)],
      due !== null && [t('tcLateWork'), lateWorkText(assignment)],
      [t('tcCounts'), t(`tcCounts_${assignment.counts}`)],
      [t('tcAttemptsEach'), attempts ?? t('tcAnyNumber')],
      due !== null && [t('tcFullMarks'), rubricPoints > 0
        ? t('tcOfWhichRubric',
            { most: formatScore(assignment.max_mark), points: formatScore(rubricPoints) })
        : formatScore(assignment.max_mark)],
    ]),
    shared.map((name) => assignment[name] && h('p', {}, t(`tcSetting_${name}`))),
    table(problems, ({ id }) => id, [
      {
        title: t('problem'),
        class: 'name',
        cell: (each) => nameLink(problemAddress(each.id), problemName(each)),
      },
      { title: t('tcFullMarks'), class: 'numeric', cell: (each) => formatScore(each.max_mark) },
      {
        title: t('tcSolvedBy'),
        class: 'numeric',
        cell: ({ id }) => rows.filter((row) =>
          row.problems.some((each) => each.problem_id === id && each.solved)).length,
      },
    ]),
    help(zoneNote()),
    instructions(assignment.description_html));
}

/** @param {string} html */
function instructions(html) {
  if (!html.trim()) return null;
  const prose = proseOf(html);
  renderMaths(prose);
  return folded(t('tcInstructions'), false,
    h('div', { 'data-key': html, 'data-unmanaged': true }, prose));
}

/** @type {(assignment: Assignment, rows: ClassRow[]) => Node} */
function toolsCard(assignment, rows) {
  const { id } = assignment;
  /** @type {(href: string, label: string, download?: boolean) => Node} */
  const link = (href, label, download) => h('a', { href, download }, label);
  const tools = [
    rows.length > 0 && stateOf(assignment) !== 'scheduled' && link(
      viewAsLink(rows[0].student_id, `assignments/${encodeURIComponent(id)}`),
      t('tcSeeItAs', { name: rows[0].name })),
    link(assignmentAddress(id, 'download'), t('tcDownloadMarks')),
    isAdmin() && link(assignmentAddress(id, 'import'), t('tcImport')),
    isAdmin() && button(t('tcCopyHere'), () => copyAssignment(assignment)),
    link(apiAddress(`${assignmentRoute(id)}/package`), t('tcSaveForNextTerm'), true),
    isAdmin() && button(t('tcDelete'), () => removeAssignment(assignment)),
  ];
  return card(t('tcMore'),
    h('ul', { class: 'assignment-tools' }, tools.map((tool) => tool && h('li', {}, tool))));
}

/** @param {Assignment} assignment */
async function removeAssignment({ id, title }) {
  if (!await confirmed(t('tcDelete'), t('tcConfirmDelete', { title }))) return;
  await remove(assignmentRoute(id));
  location.hash = '#/assignments';
}
