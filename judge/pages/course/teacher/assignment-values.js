// What an assignment's form holds, and the settings that this stands for.

import { serverNow } from '../../core/session.js';
import { timeZone } from '../../text/format.js';
import { DAY, readLateRule, WEEK, writeLateRule } from './late-rule.js';

/**
 * Numbers are kept as they were typed.
 * @typedef {object} AssignmentValues
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {{id: string, weight: string}[]} problems
 * @property {'marked' | 'practice'} kind
 * @property {string} opens
 * @property {string} due
 * @property {string} closes
 * @property {'free' | 'costly' | 'refused'} late
 * @property {import('./late-rule.js').LateRule} rule
 * @property {'best' | 'last'} counts
 * @property {string} attempts
 * @property {{id: string, title: string, points: string}[]} rubric
 * @property {boolean} hide_results
 * @property {boolean} share_marks
 * @property {boolean} share_code
 */

/** @type {(time: string | null) => string} as a field for a date and a time holds it */
export const wallTime = (time) => time?.slice(0, 16) ?? '';

export function nextWeekNight() {
  // Sweden writes its dates as ISO 8601 does.
  const day = new Date(serverNow() + WEEK * 60_000).toLocaleDateString('sv', { timeZone });
  return `${day}T23:59`;
}

/** @param {Assignment[]} others */
export function freeId(others) {
  const taken = new Set(others.map(({ id }) => id.toLowerCase()));
  let number = others.length + 1;
  while (taken.has(`week${number}`)) number += 1;
  return `week${number}`;
}

/** @type {(id: string) => AssignmentValues} */
export const blankValues = (id) => ({
  id, title: '', description: '', problems: [], kind: 'marked',
  opens: '', due: nextWeekNight(), closes: '',
  late: 'free', rule: { amount: '10', unit: '%', minutes: String(DAY) },
  counts: 'best', attempts: '', rubric: [],
  hide_results: false, share_marks: false, share_code: false,
});

/** @type {(assignment: Assignment) => AssignmentValues} */
export function valuesOf(assignment) {
  const { id, title, description, counts, due, closes, late_rule: penalty } = assignment;
  const blank = blankValues(id);
  const endsWhenDue = due !== null && closes === due;
  const otherwise = penalty ? 'costly' : 'free';
  return {
    id, title, description, counts,
    problems: assignment.problems.map((each) => ({ id: each.id, weight: String(each.weight) })),
    kind: assignment.practice ? 'practice' : 'marked',
    opens: wallTime(assignment.opens),
    due: wallTime(due) || blank.due,
    closes: endsWhenDue ? '' : wallTime(closes),
    late: endsWhenDue ? 'refused' : otherwise,
    rule: penalty ? readLateRule(penalty) : blank.rule,
    attempts: String(assignment.attempts ?? ''),
    rubric: assignment.rubric.map((item) => ({ ...item, points: String(item.points) })),
    hide_results: assignment.hide_results,
    share_marks: assignment.share_marks,
    share_code: assignment.share_code,
  };
}

/** @type {(values: AssignmentValues, saved?: Assignment) => Record<string, unknown>} */
export function settingsOf(values, saved) {
  /** @param {string} typed if it is unchanged, it keeps its seconds and its offset */
  const time = (typed) => typed
    ? [saved?.due, saved?.closes, saved?.opens].find((each) => each?.startsWith(typed))
    ?? typed.replace('T', ' ')
    : null;
  const isMarked = values.kind === 'marked';
  return {
    id: values.id.trim(),
    title: values.title,
    description: values.description,
    problems: values.problems.map(({ id, weight }) => ({ id, weight: Number(weight) })),
    opens: time(values.opens),
    due: isMarked ? time(values.due) : null,
    closes: time(isMarked && values.late === 'refused' ? values.due : values.closes),
    late_penalty: isMarked && values.late === 'costly' ? writeLateRule(values.rule) : null,
    counts: values.counts,
    attempts: values.attempts ? Number(values.attempts) : null,
    rubric: values.rubric.map((item) => ({ ...item, points: Number(item.points) })),
    hide_results: isMarked && values.hide_results,
    share_marks: values.share_marks,
    share_code: values.share_code,
  };
}

/**
 * Sending only what was edited leaves another teacher's edit as it is.
 * @template {object} Members
 * @param {Members} before
 * @param {Members} after
 * @returns {Partial<Members>}
 */
export const differences = (before, after) => /** @type {Partial<Members>} */ (Object.fromEntries(
  Object.entries(after).filter(([key, value]) =>
    JSON.stringify(value) !== JSON.stringify(Reflect.get(before, key)))));
