import { isScored, phase, problems, submissionsTo } from '../core/contest.js';
import { role } from '../core/session.js';
import { judgementOf, store } from '../core/store.js';
import { formatScore } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, pageHead, tag } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { badge, outcomeOf, statusOf } from '../widgets/verdict.js';
import { practiceNotice } from './practice.js';

/** @param {Visit} visit */
export function problemsPage({ signal }) {
  return live(signal, h('div', { class: 'stack' }), () => [
    pageHead(t('problems')),
    store.problems.size
      ? [practiceNotice(), h('ul', { class: 'problem-list' }, problems().map(problemEntry))]
      : empty(t('problemsComeAtStart')),
  ]);
}

/** @param {Problem} problem */
function problemEntry(problem) {
  const limits = problem.output_only
    ? t('outputOnly')
    : `${t('seconds', { count: problem.time_limit })} · ${problem.memory_limit} MiB`;
  return h('li', { 'data-key': problem.id }, h('a', { href: `#/problems/${problem.id}` },
    h('span', { class: 'letter' }, problem.label),
    h('span', { class: 'about' },
      h('b', {}, problem.name), problem.warm_up && tag(t('warmUp')), h('small', {}, limits)),
    h('span', { class: 'standing' },
      role() === 'jury' ? juryStanding(problem) : ownStanding(problem))));
}

/** @param {Problem} problem */
function juryStanding(problem) {
  const ranked = submissionsTo(problem.id).filter(({ practice }) => !practice);
  const solvers = new Set(ranked.filter(isAccepted).map((each) => each.team_id));
  return h('small', {}, t('problemTally', { teams: solvers.size, count: ranked.length }));
}

/** @param {Submission} submission */
const isAccepted = (submission) => statusOf(submission) === 'AC';

/** @param {Submission} submission */
const scoreOf = (submission) => judgementOf(submission.id)?.score ?? 0;

/** @param {Problem} problem */
function ownStanding(problem) {
  const all = submissionsTo(problem.id);
  const ranked = all.filter(({ practice }) => !practice);
  // A problem solved in practice must not look solved while the contest runs.
  const isPractice = ranked.length === 0 && (phase() !== 'running' || problem.warm_up);
  const counted = isPractice ? all : ranked;
  if (counted.length === 0) return h('small', {}, t('notTried'));
  return [
    summary(counted),
    h('small', {}, t(counted.length === 1 ? 'oneTry' : 'manyTries', { count: counted.length }),
      isPractice && ` · ${t('unranked')}`),
  ];
}

/** @param {Submission[]} submissions newest first */
function summary(submissions) {
  const [last] = submissions;
  if (store.contest.rules === 'oi') return outcomeOf(last);
  if (submissions.some(isAccepted)) return badge('good', t('solvedIt'));
  const best = Math.max(...submissions.map(scoreOf));
  if (!isScored() || best === 0 || statusOf(last) === 'pending') return outcomeOf(last);
  return badge('partial', t('bestSubmission', { score: formatScore(best) }));
}
