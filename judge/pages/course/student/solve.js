// A problem's page: its statement, and where its solution is written and handed in.

import { ApiError, get } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { viewedStudentId } from '../../core/session.js';
import { notify } from '../../core/store.js';
import { statementCard } from '../../problems/statement-card.js';
import { workbench } from '../../problems/workbench.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { card, pageHead } from '../../widgets/layout.js';
import { live } from '../../widgets/live.js';
import { ownStudentId, problemLink } from '../course.js';
import { assignmentAddress, assignmentRoute, problemRoute } from '../links.js';
import { backOff, readingPage } from '../reading.js';
import { zoneNote } from '../times.js';
import { attemptTable, counts } from './attempt-table.js';
import { agreesToHandIn, deskNotices, handInButton, obstacle, receipt } from './hand-in.js';
import { deadline, keepCounting } from './terms.js';
import { awaitsVerdict, msToNextChange, workReader } from './work.js';

const STATEMENT_POLL_MS = 120_000;
const RECENT_ATTEMPTS = 8;

/**
 * @typedef {object} Solving
 * @property {Problem} problem
 * @property {Attempt[]} attempts
 * @property {Assignment | null} assignment
 * @property {import('./work.js').Worked | null} worked staff have none
 */

/**
 * @param {string} problemId
 * @param {string} assignmentId
 * @param {string} studentId
 * @returns {() => Promise<Solving>}
 */
function studentsReader(problemId, assignmentId, studentId) {
  const readWork = workReader(assignmentId, studentId);
  return async () => {
    const worked = await readWork();
    const { assignment, work } = worked;
    const problem = assignment.problems.find(({ id }) => id === problemId);
    if (!problem) throw new ApiError(404, 'there is no such problem');
    const attempts = work.submissions.filter((each) => each.problem_id === problemId);
    return { problem, attempts, assignment, worked };
  };
}

/**
 * @param {string} problemId
 * @param {string} assignmentId may be empty
 * @returns {() => Promise<Solving>}
 */
const staffsReader = (problemId, assignmentId) => async () => {
  const query = new URLSearchParams(
    { problem_id: problemId, staff: 'true', order: 'newest', limit: `${RECENT_ATTEMPTS}` });
  const [problem, attempts, assignment] = await Promise.all([
    get(problemRoute(problemId)), get(`~/submissions?${query}`),
    assignmentId ? get(assignmentRoute(assignmentId)) : null,
  ]);
  return { problem, attempts, assignment, worked: null };
};

/** @param {Solving} solving */
function attemptsCard({ attempts, worked }) {
  const work = worked?.work ?? null;
  const shown = attempts.filter((attempt, index) =>
    index >= attempts.length - RECENT_ATTEMPTS || counts(work, attempt));
  return attempts.length > 0 && card(t(worked ? 'stYourAttempts' : 'stStaffsTries'),
    attemptTable(shown, work),
    worked && shown.length < attempts.length
    && h('a', { href: assignmentAddress(worked.assignment.id) },
      t('stEarlierAttempts', { count: attempts.length - shown.length })));
}

/** @param {Solving} solving */
function neighbours({ assignment, problem }) {
  if (!assignment || assignment.problems.length < 2) return null;
  const at = assignment.problems.findIndex(({ id }) => id === problem.id);
  /** @type {(other: Problem | undefined, label: string) => Child} */
  const link = (other, label) => other
    && h('a', { href: problemLink(assignment.id, other.id), title: problemName(other) }, label);
  return h('nav', { class: 'row', 'aria-label': t('problems') },
    link(assignment.problems[at - 1], t('stPreviousProblem')),
    link(assignment.problems[at + 1], t('stNextProblem')));
}

/**
 * @param {() => Solving} current
 * @param {() => Promise<unknown>} readAfresh
 * @param {() => void} handedIn
 * @param {AbortSignal} signal
 * @returns {import('../../problems/workbench.js').Desk}
 */
function courseDesk(current, readAfresh, handedIn, signal) {
  const { problem: { id }, worked: isStudents } = current();
  const worked = () => /** @type {import('./work.js').Worked} */ (current().worked);
  /** @type {Attempt} */
  let sent;
  return {
    title: t(isStudents ? 'yourSolution' : 'jurySolution'),
    notices: isStudents
      ? live(signal, h('div', { class: 'stack' }), () => deskNotices(worked(), id))
      : h('small', {}, t('stStaffHandIn')),
    fields: isStudents ? { assignment_id: worked().assignment.id } : {},
    buttons: () => handInButton(Boolean(isStudents && obstacle(worked(), id))),
    agrees: async () => !isStudents || agreesToHandIn(worked, readAfresh, id),
    received(attempt) {
      sent = attempt;
      handedIn();
    },
    receipt: () => receipt(current().attempts.find((each) => each.id === sent.id) ?? sent),
  };
}

/**
 * @param {() => Solving} current
 * @param {import('../../problems/workbench.js').Desk} desk
 * @param {AbortSignal} signal
 */
function problemView(current, desk, signal) {
  const bench = workbench(current().problem, desk, signal);
  function head() {
    const { assignment, problem, worked } = current();
    return [
      assignment && h('div', { class: 'row spread' },
        h('a', { class: 'way-back', href: assignmentAddress(assignment.id) }, assignment.title),
        neighbours(current())),
      pageHead(problemName(problem), worked && deadline(worked.work),
        button(t('goToSubmit'), bench.focus, { class: 'narrow-only' })),
    ];
  }
  return h('div', { class: 'stack', 'data-unmanaged': true },
    live(signal, h('div', { class: 'stack problem-head' }), head),
    h('div', { class: 'columns even' },
      statementCard(() => current().problem, STATEMENT_POLL_MS, bench.adaptTo, signal),
      h('div', { class: 'stack' },
        h('fieldset', { class: 'bench', disabled: Boolean(viewedStudentId()) }, bench.element),
        live(signal, h('div'), () => attemptsCard(current())),
        h('small', {}, zoneNote()))));
}

/**
 * For an address that names no assignment.
 * @param {string} problemId
 * @param {AbortSignal} signal
 */
const choicePage = (problemId, signal) => readingPage(signal,
  () => Promise.all([get(problemRoute(problemId)), get('~/assignments')]),
  (/** @type {[Problem, Assignment[]]} */ [problem, assignments]) => [
    pageHead(problemName(problem)),
    card(t('stWhichAssignment'), assignments
      .filter(({ problems }) => problems.some(({ id }) => id === problemId))
      .map(({ id, title }) => h('a', { href: problemLink(id, problemId) }, title))),
  ]);

/** @param {Visit} visit */
export function solvePage(visit) {
  const { query, signal } = visit;
  const problemId = visit.id;
  const assignmentId = query.get('assignment') ?? '';
  const studentId = ownStudentId();
  if (studentId && !assignmentId) return choicePage(problemId, signal);
  const read = studentId
    ? studentsReader(problemId, assignmentId, studentId)
    : staffsReader(problemId, assignmentId);
  let pause = backOff();
  /** @type {Solving} */
  let solving;
  /** @type {Node | undefined} made once, so that the editor is never disturbed */
  let view;
  const current = () => solving;

  async function readAfresh() {
    solving = await read();
    notify();
  }

  keepCounting(signal);
  return readingPage(signal, read, (fresh, refresh) => {
    solving = fresh;
    function handedIn() {
      pause = backOff();
      refresh();
    }
    return view ??= problemView(current, courseDesk(current, readAfresh, handedIn, signal), signal);
  }, ({ attempts, worked }) =>
    Math.min(pause(awaitsVerdict(attempts)), msToNextChange(worked ? [worked.work] : [])));
}
