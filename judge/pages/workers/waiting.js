// The jobs that no worker has yet.

import { languageName, problemTitle } from '../core/contest.js';
import { store } from '../core/store.js';
import { formatSpan } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { card, table } from '../widgets/layout.js';
import { badge } from '../widgets/verdict.js';
import { jobKey, jobOwner, jobTitle } from './jobs.js';

/** @param {Fleet} fleet */
export function waitingCard({ waiting: total, longest_waiting: listed }) {
  // The server counts these as running, though they are on no worker's row.
  const atBroker = store.queue?.running.filter(({ worker }) => !worker).length ?? 0;
  return card(t('waitingJobs'),
    atBroker > 0 && h('p', {}, t('jobsAtBroker', { count: atBroker })),
    total > listed.length && h('p', {}, t('firstWaiting', { count: listed.length, total })),
    listed.length + atBroker === 0 && h('p', { class: 'muted' }, t('nobodyWaits')),
    listed.length > 0 && table(listed, jobKey, [
      {
        title: t('job'),
        cell: (job) => [jobTitle(job), ' ', !job.has_worker && badge('bad', t('noWorkerForIt'))],
      },
      { title: t('team'), class: 'name', cell: jobOwner },
      { title: t('problem'), class: 'name wide-only', cell: (job) => problemTitle(job.problem_id) },
      { title: t('language'), cell: (job) => languageName(job.language_id) },
      { title: t('waited'), class: 'numeric', cell: (job) => formatSpan(job.seconds * 1000) },
    ]));
}
