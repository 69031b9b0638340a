// A rejudge in a course: whose marks would move.

import { get } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { notify } from '../../core/store.js';
import { poll } from '../../core/timers.js';
import { rejudgingPage } from '../../jury/rejudging.js';
import { rejudgingSubject } from '../../jury/rejudgings.js';
import { formatError, formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h, toNodes } from '../../widgets/dom.js';
import { card, empty, notice, paged, table } from '../../widgets/layout.js';
import { problemAddress } from '../links.js';

const MARKS_A_PAGE = 25;
const RETRY_MS = 3000;

/** @typedef {NonNullable<Rejudging['marks']>[0]} Move */

/** @param {Move} move */
const gain = ({ before, after }) => (after ?? 0) - (before ?? 0);

/** @param {number | null} mark */
const markText = (mark) => mark === null ? '–' : formatScore(mark);

/** @param {Move[]} moves */
const moveTable = (moves) => table(moves, (move) => `${move.assignment_id}/${move.student_id}`, [
  {
    title: t('authorStudent'),
    class: 'name',
    cell: ({ name, student_id: id }) => [name, ' ', h('small', {}, id)],
  },
  { title: t('authorAssignment'), class: 'name', cell: (move) => move.assignment_id },
  { title: t('before'), class: 'numeric', cell: ({ before }) => markText(before) },
  {
    title: t('after'),
    class: 'numeric',
    cell: (move) => [markText(move.after), gain(move) !== 0 && (gain(move) > 0 ? ' ▲' : ' ▼')],
  },
]);

/** @param {() => void} redraw */
function markChanges(redraw) {
  let page = 0;
  return (/** @type {Rejudging} */ { status, marks = [], problem_id: problemId }) => {
    if (status === 'cancelled') return problemId && notice('info', t('authorAfterDiscard'));
    if (status === 'applied') return notice('good', t('authorAfterApply'));
    if (status !== 'ready') return null;
    if (marks.length === 0) return card(t('authorMoves'), h('p', {}, t('authorNoMoves')));
    // Those who would lose most come first.
    const sorted = [...marks].sort((a, b) => gain(a) - gain(b));
    const { shown, pager } = paged(sorted, MARKS_A_PAGE, page, (target) => {
      page = target;
      redraw();
    });
    return card(t('authorMoves'),
      h('p', {}, t('authorMoveCounts', {
        up: marks.filter((move) => gain(move) > 0).length,
        down: marks.filter((move) => gain(move) < 0).length,
      })),
      pager, moveTable(shown));
  };
}

/** @param {Visit} visit */
export function markPreviewPage(visit) {
  const element = h('div', { class: 'stack' }, empty(t('loading')));
  poll(visit.signal, RETRY_MS, async () => {
    /** @type {[Student[], CourseProblem[]]} */
    const [students, problems] = await Promise.all([get('~/students'), get('~/problems')]);
    const names = new Map(students.map((student) => [student.team_id, student.name]));
    const titles = new Map(problems.map((problem) => [problem.id, problemName(problem)]));
    const problem = (/** @type {string} */ id) => titles.get(id) ?? id;
    element.replaceChildren(...toNodes(rejudgingPage(visit, {
      moves: markChanges,
      subject: (rejudging) => [
        rejudging.problem_id
        && h('a', { href: problemAddress(rejudging.problem_id) }, problem(rejudging.problem_id)),
        rejudging.team_id && h('span', { class: 'remark' }, names.get(rejudging.team_id)),
        rejudgingSubject({ ...rejudging, problem_id: null, team_id: null }),
      ],
      naming: {
        authorTitle: () => t('authorStudent'),
        author: (id) => id ? names.get(id) ?? id : t('authorStaff'),
        problem,
      },
    })));
    notify();
    return 'done';
  }, (error) => element.replaceChildren(notice('bad', formatError(error))));
  return element;
}
