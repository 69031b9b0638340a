// A student's work on one assignment, and what follows from it.

import { get } from '../../core/api.js';
import { assignmentRoute, workRoute } from '../links.js';
import { backOff } from '../reading.js';
import { hasPassed, msUntil } from '../times.js';

// So that a whole class does not ask in the same instant.
const SPREAD_MS = 5000;

/** @typedef {{assignment: Assignment, work: FullWork}} Worked */

/** @param {Attempt[]} attempts */
export const awaitsVerdict = (attempts) => attempts.some(({ judged }) => !judged);

/**
 * While a verdict is awaited, only the work is read again.
 * @param {string} assignmentId
 * @param {string} studentId
 * @returns {() => Promise<Worked>}
 */
export function workReader(assignmentId, studentId) {
  /** @type {Assignment | undefined} */
  let assignment;
  return async () => {
    /** @type {FullWork} */
    const work = await get(workRoute(assignmentId, studentId));
    if (!assignment || !awaitsVerdict(work.submissions))
      assignment = /** @type {Assignment} */ (await get(assignmentRoute(assignmentId)));
    return { assignment, work };
  };
}

/**
 * Until just after the next deadline or closing, which changes what the pages say.
 * @param {Work[]} works
 */
export const msToNextChange = (works) => Math.random() * SPREAD_MS + Math.min(...works
  .flatMap(({ due, closes }) => [due, closes])
  .map((time) => time && !hasPassed(time) ? msUntil(time) : Infinity));

/** @returns {(work: FullWork) => number} */
export function workPauses() {
  const pause = backOff();
  return (work) => Math.min(pause(awaitsVerdict(work.submissions)), msToNextChange([work]));
}

/**
 * @param {Work} work
 * @param {string} problemId
 * @returns {ProblemWork}
 */
export const workOn = (work, problemId) =>
  work.problems.find((each) => each.problem_id === problemId) ?? {
    problem_id: problemId, attempts: 0, counted_id: null, verdict: null, score: null, mark: null,
    late_s: 0, solved: false,
  };

/** @type {(work: Work, problemId: string) => number} */
export const attemptsLeft = (work, problemId) =>
  Math.max(0, (work.attempts ?? Infinity) - workOn(work, problemId).attempts);
