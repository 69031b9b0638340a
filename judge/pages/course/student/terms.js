// An assignment's terms, as they are for this student, in plain words.

import { formatScore, formatSpan } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { card } from '../../widgets/layout.js';
import { formatCourseTime, hasPassed, msUntil, zoneNote } from '../times.js';

const TICK_MS = 1000;
const SOON_MS = 24 * 3_600_000;

/** @type {Record<number, import('../../text/language.js').TextKey | undefined>} by seconds */
const PERIODS = { 60: 'stMinute', 3600: 'stHour', 86_400: 'stDay', 604_800: 'stWeek' };

/** @param {string} due */
const leftUntil = (due) =>
  hasPassed(due) ? t('stPastDue') : t('stLeft', { span: formatSpan(msUntil(due)) });

/**
 * `keepCounting` keeps it true.
 * @param {string} due
 */
const timeLeft = (due) => h('b', {
  class: !hasPassed(due) && msUntil(due) < SOON_MS ? 'time-left soon' : 'time-left',
  'data-due': due,
}, leftUntil(due));

/** @param {AbortSignal} signal */
export function keepCounting(signal) {
  const timer = setInterval(() => {
    for (const element of document.querySelectorAll('[data-due]')) {
      const text = leftUntil(element.getAttribute('data-due') ?? '');
      if (element.textContent !== text) element.textContent = text;
    }
  }, TICK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** @param {Work} work */
export const deadline = ({ due, closes }) => due && h('span', { class: 'row deadline' },
  h('span', {}, t('stDueAt', { time: formatCourseTime(due) })),
  hasPassed(closes) ? h('b', {}, t('stClosed')) : timeLeft(due));

/** @param {Assignment} assignment */
export function lateRule({ late_rule: rule }) {
  if (!rule || rule.amount === 0) return t('stLateIsFree');
  const amount = formatScore(rule.amount);
  const cost = t(rule.percent ? 'stCostInPercent' : 'stCostInPoints', { amount });
  if (rule.period_s === 0) return t('stLateFlat', { cost });
  const named = PERIODS[rule.period_s];
  const period = named ? t(named) : t('stOtherPeriod', { span: formatSpan(rule.period_s * 1000) });
  return t('stLateEach', { cost, period });
}

/** @param {import('./work.js').Worked} worked */
function timeTerms({ assignment, work: { due, closes } }) {
  const closing = closes && t(hasPassed(closes) ? 'stClosedAt' : 'stClosesAt',
    { time: formatCourseTime(closes) });
  if (!due) return [t('stIsPractice'), closing];
  const time = formatCourseTime(due);
  return [
    assignment.due && due !== assignment.due
      ? t('stExtendedTo', { time, usual: formatCourseTime(assignment.due) })
      : t('stHandInBy', { time }),
    closes === due ? t('stNoLateWork') : [lateRule(assignment), closing],
  ].flat();
}

/** @param {import('./work.js').Worked} worked */
function attemptTerms({ assignment, work: { attempts, extension } }) {
  const best = assignment.late_rule ? 'stBestCountsAfterPenalty' : 'stBestCounts';
  return [
    attempts === null
      ? t('stAnyAttempts')
      : t(attempts === 1 ? 'stOneAttempt' : 'stSomeAttempts', { count: attempts }),
    attempts !== null && extension && extension.attempts > 0
    && t('stExtraAttempts', { count: extension.attempts }),
    t(assignment.counts === 'last' ? 'stLastCounts' : best),
  ];
}

/** @param {import('./work.js').Worked} worked */
export function termsCard(worked) {
  const { work } = worked;
  const terms = [
    ...timeTerms(worked), ...attemptTerms(worked), work.withheld && t('stResultsWait'),
  ];
  return card(t('stTerms'),
    h('ul', { class: 'terms' }, terms.map((term) => term && h('li', {}, term))),
    (work.due || work.closes) && h('small', {}, zoneNote()));
}
