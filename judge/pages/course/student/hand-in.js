// Handing in: what is said before, and the receipt.

import { viewedStudentId } from '../../core/session.js';
import { sleep } from '../../core/timers.js';
import { formatScore, formatSpan } from '../../text/format.js';
import { t } from '../../text/language.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { notice } from '../../widgets/layout.js';
import { attemptOutcome, lateTag } from '../attempts.js';
import { formatCourseTime, hasPassed, msUntil } from '../times.js';
import { lateRule } from './terms.js';
import { attemptsLeft, workOn } from './work.js';

// A hand-in counts by its arrival, so it does not wait long for fresher terms.
const FRESHNESS_WAIT_MS = 1500;
const LAST_MOMENTS_MS = 15_000;

/** @typedef {import('./work.js').Worked} Worked */

/**
 * Why nothing can be handed in, if that is so.
 * @param {Worked} worked
 * @param {string} problemId
 */
export function obstacle({ work }, problemId) {
  if (work.closes && hasPassed(work.closes))
    return t('stCannotAsClosed', { time: formatCourseTime(work.closes) });
  return attemptsLeft(work, problemId) === 0 ? t('stCannotAsUsedUp') : null;
}

/**
 * @param {Worked} worked
 * @param {string} problemId
 */
export function deskNotices(worked, problemId) {
  const { assignment, work } = worked;
  const stop = obstacle(worked, problemId);
  if (stop) return notice('warn', stop);
  const notes = [
    work.attempts !== null && t('stAttemptsLeft', { count: attemptsLeft(work, problemId) }),
    t(assignment.counts === 'last' ? 'stLastInBrief' : 'stBestInBrief'),
  ];
  return [
    hasPassed(work.due) && notice('warn', t('stIsPastDue', { rule: lateRule(assignment) })),
    h('small', { class: 'remark' }, notes.filter(Boolean).join(' · ')),
  ];
}

/**
 * @param {Worked} worked
 * @param {string} problemId
 * @returns {Map<string, string>} what the student may regret, by its kind
 */
function warnings({ assignment, work }, problemId) {
  const { counted_id: id, score } = workOn(work, problemId);
  const found = new Map();
  if (work.due && hasPassed(work.due)) {
    const span = formatSpan(Math.max(-msUntil(work.due), 1000));
    found.set('late', t('stWarnLate', { span, rule: lateRule(assignment) }));
  }
  if (attemptsLeft(work, problemId) === 1) found.set('last', t('stWarnLastAttempt'));
  if (assignment.counts === 'last' && id && score !== 0) {
    found.set('lower', score === null
      ? t('stWarnReplaces', { id })
      : t('stWarnReplacesScore', { id, score: formatScore(score) }));
  }
  return found;
}

/**
 * Asks again if the deadline passes while the student thinks it over.
 * @param {() => Worked} current
 * @param {() => Promise<unknown>} readAfresh since another tab may have used an attempt
 * @param {string} problemId
 */
export async function agreesToHandIn(current, readAfresh, problemId) {
  const { due, closes } = current().work;
  const isUrgent = [due, closes].some((time) =>
    time && !hasPassed(time) && msUntil(time) < LAST_MOMENTS_MS);
  if (!isUrgent) await Promise.race([readAfresh().catch(() => {}), sleep(FRESHNESS_WAIT_MS)]);
  // The server will say why, and has the last word on the time.
  if (obstacle(current(), problemId)) return true;
  const accepted = new Set();
  for (;;) {
    const found = warnings(current(), problemId);
    if ([...found.keys()].every((kind) => accepted.has(kind))) return true;
    const notices = [...found.values()].map((warning) => notice('warn', warning));
    if (!await confirmed(t('submit'), t('stBeforeYouHandIn'), notices)) return false;
    for (const kind of found.keys()) accepted.add(kind);
  }
}

/** @param {boolean} isStopped */
export const handInButton = (isStopped) =>
  h('button', { class: 'primary', disabled: isStopped || Boolean(viewedStudentId()) }, t('submit'));

/** @param {Attempt} attempt */
export const receipt = (attempt) => h('div', { class: 'receipt' },
  h('p', {}, t('stReceived',
    { id: attempt.id, time: formatCourseTime(attempt.time, { seconds: true }) })),
  h('p', { class: 'row' }, attemptOutcome(attempt), lateTag(attempt.late_s), attempt.judged
    ? h('a', { href: `#/submissions/${attempt.id}` }, t('stSeeDetails'))
    : h('small', {}, t('stVerdictWillAppear'))));
