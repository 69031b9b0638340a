// What is being typed in an exercise's form outlives the page, until it is saved.

import { draftKey, recall, remember } from '../../core/storage.js';

/**
 * @typedef {object} Stored
 * @property {string} version of the problem, when the typing began
 * @property {string} untouched
 * @property {string} id
 * @property {Exercise} exercise but for the solution, which its editor keeps
 */

/** @param {Exercise} exercise */
function forTyping(exercise) {
  const typed = structuredClone(exercise);
  if (typed.compare === 'pattern') {
    for (const test of typed.tests) test.pattern = test.answer ?? '';
  }
  return typed;
}

/**
 * @param {string} problemId empty for a new one
 * @param {Exercise} saved
 * @param {string} version
 */
export function openDraft(problemId, saved, version) {
  const key = draftKey(`exercise/${problemId}`);
  const solutionName = `exercise-solution/${problemId}`;
  const fresh = forTyping(saved);
  /** @type {Stored} */
  const blank = { version, untouched: JSON.stringify(fresh), id: '', exercise: fresh };
  const stored = recall(key, blank);
  const solution = recall(draftKey(solutionName), stored.exercise.solution);
  const isResumed = JSON.stringify({ ...stored.exercise, solution }) !== stored.untouched;
  const draft = isResumed ? stored : blank;
  remember(draftKey(solutionName), isResumed ? solution : fresh.solution);
  remember(key, draft);

  return {
    typed: draft,
    solutionName,
    isResumed,
    isStale: draft.version !== version,
    /** @returns {boolean} whether it will outlive the page */
    keep: () => remember(key, draft),
    /** @param {Exercise} exercise */
    replace(exercise) {
      remember(key, { ...draft, exercise });
      remember(draftKey(solutionName), exercise.solution);
    },
    forget() {
      remember(key, null);
      remember(draftKey(solutionName), null);
    },
  };
}

/**
 * As the server takes it.
 * @param {Exercise} typed
 * @param {string} solution
 */
export function forSaving(typed, solution) {
  const takesTolerance = typed.function || ['tokens', 'numbers'].includes(typed.compare);
  return {
    ...typed,
    solution,
    abs: takesTolerance ? typed.abs : null,
    rel: takesTolerance ? typed.rel : null,
    tests: typed.tests.map(({ pattern, ...test }) => ({ ...test, answer: pattern ?? null })),
  };
}
