import { isScored, resultsAreWithheld } from '../core/contest.js';
import { role } from '../core/session.js';
import { judgementOf, store } from '../core/store.js';
import { formatScore } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from './dom.js';
import { tag } from './layout.js';

/** @typedef {Verdict | 'pending' | 'withheld'} Status */

export const MARKS = { good: '✓', bad: '✕', partial: '◐', pending: '…', alarm: '!', neutral: '–' };

/** @type {Record<Status, keyof MARKS>} */
export const TONES = {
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
 * A paged list brings its judgements along, and the jury's store may lack them.
 * @param {Submission} submission
 */
export const judgementFor = (submission) => submission.judgement ?? judgementOf(submission.id);

/**
 * @param {Submission} submission
 * @returns {Status}
 */
export function statusOf(submission) {
  const isWithheld = submission.judged && role() === 'team' && resultsAreWithheld()
    && !store.problems.get(submission.problem_id)?.warm_up;
  return judgementFor(submission)?.verdict ?? (isWithheld ? 'withheld' : 'pending');
}

/** @type {(status: Status, score?: number | null) => boolean} */
const failsButScores = (status, score) => isScored() && TONES[status] === 'bad' && (score ?? 0) > 0;

/**
 * What earns points is not shown as a plain failure.
 * @param {Status} status
 * @param {number | null} [score]
 */
export const scoredBadge = (status, score) =>
  verdictBadge(failsButScores(status, score) ? 'PC' : status);

/**
 * For where there is room to say what lost the rest of the points.
 * @param {Status} status
 * @param {number | null} score
 */
export const explainedBadge = (status, score) => [
  scoredBadge(status, score),
  failsButScores(status, score) && [' ', h('small', {}, statusName(status))],
];

/**
 * @param {Status} status
 * @param {number | null} [score] shown in a score contest
 */
export function outcome(status, score) {
  const hasScore = isScored() && typeof score === 'number' && status !== 'JE';
  return h('span', { class: 'outcome' }, scoredBadge(status, score),
    hasScore && [' ', h('b', {}, t('points', { score: formatScore(score) }))]);
}

/**
 * All that a team may know while its result is withheld. Without samples, that is nothing.
 * @param {Pick<Submission, 'samples'>} submission
 */
export function samplesBadge({ samples }) {
  if (samples === 'passed') return badge('good', t('samplesPassed'));
  return samples === 'failed' && badge('bad', t('sampleFailed'));
}

/** @param {Submission} submission */
export function outcomeOf(submission) {
  const status = statusOf(submission);
  const judgement = judgementFor(submission);
  const element = outcome(status, judgement?.score);
  const remarks = [
    status === 'withheld' && samplesBadge(submission),
    judgement?.overridden && tag(t('overriddenTag')),
    submission.ignored && tag(t('ignoredTag')),
  ];
  for (const remark of remarks) if (remark) element.append(' ', remark);
  return element;
}

/**
 * An ignored submission is unranked too, but it is no practice, and `outcomeOf` tells of it.
 * @param {Submission} submission
 */
export const practiceTag = ({ practice, ignored, team_id: teamId }) =>
  practice && !ignored && tag(t(teamId === null ? 'jurysOwnTag' : 'unranked'));
