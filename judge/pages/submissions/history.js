// A submission's judgements, for those who may rejudge it.

import { formatTime } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { card, notice, table, tag } from '../widgets/layout.js';
import { outcome } from '../widgets/verdict.js';
import { workersAreInUse } from '../workers/in-use.js';
import { LOCAL, workerLink } from '../workers/names.js';

/**
 * @param {Details} details
 * @param {string | null} earlierId the judgement that was asked for
 */
export const judgementNotices = ({ history = [], outdated }, earlierId) => [
  history.some((past) => past.id === earlierId && !past.current)
  && notice('warn', t('notCurrentJudgement')),
  outdated && notice('warn', t('judgementOutdated')),
];

/** @param {PastJudgement} past */
function origin({ rejudging_id: id, overridden_by: name, reason }) {
  if (reason) {
    const who = t('overriddenBy', { name: name ?? t('jury') });
    return [who, h('small', { class: 'remark' }, reason)];
  }
  return id
    ? h('a', { href: `#/rejudgings/${id}` }, t('rejudgingNumber', { id }))
    : t('firstJudging');
}

/** @param {Details} details */
export function judgementHistory({ id: submissionId, history = [] }) {
  if (history.length === 0) return null;
  return card(t('judgementHistory'), table(history, ({ id }) => id, [
    {
      title: t('number'),
      cell: ({ id }) => h('a', { href: `#/submissions/${submissionId}?judgement=${id}` }, `#${id}`),
    },
    { title: t('time'), cell: (past) => formatTime(past.end_time) },
    {
      title: t('result'),
      cell: (past) => [outcome(past.verdict, past.score), past.current && tag(t('current'))],
    },
    { title: t('origin'), cell: origin },
    (workersAreInUse() || history.some(({ worker }) => worker && worker !== LOCAL))
    && { title: t('judgedOn'), class: 'name', cell: ({ worker }) => worker && workerLink(worker) },
  ]));
}
