import { isScored, resultsAreWithheld } from '../core/contest.js';
import { role } from '../core/session.js';
import { judgementOf } from '../core/store.js';
import { formatScore } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from './dom.js';

/** @typedef {Verdict | 'pending' | 'withheld'} Status */

const MARKS = { good: '✓', bad: '✕', partial: '◐', pending: '…', alarm: '!', neutral: '–' };

/** @type {Record<Status, keyof MARKS>} */
const TONES = {
  AC: 'good', PC: 'partial', WA: 'bad', TLE: 'bad', MLE: 'bad', OLE: 'bad', RE: 'bad', CE: 'bad',
  JE: 'alarm', SKIP: 'neutral', pending: 'pending', withheld: 'neutral',
};

export const STATUSES = /** @type {Status[]} */ (Object.keys(TONES));

/**
 * A mark and words, so that colour is never the only sign.
 * @param {keyof MARKS} tone
 * @param {string} label
 */
export const badge = (tone, label) => h('span', { class: `badge ${tone}` },
  h('span', { 'aria-hidden': 'true' }, MARKS[tone]), ' ', label);

/** @param {Status} status */
export const statusName = (status) => t(`status_${status}`);

/** @param {Status} status */
export const verdictBadge = (status) => badge(TONES[status], statusName(status));

/**
 * @param {Submission} submission
 * @returns {Status}
 */
export function statusOf(submission) {
  const withheld = submission.judged && !submission.practice && resultsAreWithheld();
  return judgementOf(submission.id)?.verdict
    ?? (withheld && role() === 'team' ? 'withheld' : 'pending');
}

/**
 * @param {Status} status
 * @param {number | null} [score] shown in a score contest
 */
export function outcome(status, score) {
  const hasScore = isScored() && typeof score === 'number' && status !== 'JE';
  return h('span', { class: 'outcome' }, verdictBadge(status),
    hasScore && [' ', h('b', {}, t('points', { score: formatScore(score) }))]);
}

/** @param {Submission} submission */
export const outcomeOf = (submission) =>
  outcome(statusOf(submission), judgementOf(submission.id)?.score);
