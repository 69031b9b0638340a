import { changeReader } from '../core/api.js';
import { problemTitle } from '../core/contest.js';
import { notify, store } from '../core/store.js';
import { poll } from '../core/timers.js';
import { submissionLink } from '../submissions/table.js';
import { t } from '../text/language.js';
import { translateRemark } from '../text/remarks.js';
import { h } from '../widgets/dom.js';
import { card, facts, notice, table } from '../widgets/layout.js';
import { learnOfPastWorkers } from '../workers/in-use.js';
import { jobKey, jobOwner, jobTitle, seconds } from '../workers/jobs.js';
import { workerLink } from '../workers/names.js';

const POLL_MS = 2000;
const MOST_ERRORS_LISTED = 5;
const MOST_JOBS_LISTED = 10;

export let refreshQueue = () => {};

/** Runs on every jury page, for the banners. */
export function watchQueue() {
  const read = changeReader();
  refreshQueue = poll(undefined, POLL_MS, async () => {
    const queue = await read('~/queue');
    if (queue) {
      store.queue = queue;
      notify();
    }
    await learnOfPastWorkers();
  });
}

/** @param {string | null} [errorsAddress] of a list of the errors; with none, all are told here */
export function queueCard(errorsAddress = '#/submissions?status=JE') {
  if (!store.queue) return null;
  const { sandbox, broker, workers, running, errors } = store.queue;
  const { waiting, longest_wait_s: longest } = store.queue;
  /** @param {Queue['errors']} listed */
  const notices = (listed) => listed.map((error) => notice('bad',
    submissionLink(error.submission_id), ' ', h('b', {}, problemTitle(error.problem_id)),
    h('p', { class: 'verbatim' }, translateRemark(error.message))));
  const more = t('andSoManyMore', { count: errors.length - MOST_ERRORS_LISTED });
  return card(t('queue'),
    facts([
      [t('queued'), waiting],
      [t('longestWait'), waiting ? seconds(longest) : '–'],
      [t(broker ? 'busySlots' : 'busyWorkers'),
        workers > 0 ? `${running.length} / ${workers}` : t('noSlots')],
      workers > 0 && [t('sandbox'), t(`sandbox_${sandbox}`)],
    ]),
    sandbox === 'none' && notice('warn', t(broker ? 'someWithoutSandbox' : 'noSandbox')),
    notices(errors.slice(0, MOST_ERRORS_LISTED)),
    errors.length > MOST_ERRORS_LISTED && (errorsAddress
      ? h('a', { href: errorsAddress }, more)
      : h('details', {}, h('summary', {}, more),
          h('div', { class: 'stack' }, notices(errors.slice(MOST_ERRORS_LISTED))))),
    errors.some((error) => error.machine) && h('p', { class: 'muted' }, t('retryHelp')),
    errors.some((error) => !error.machine) && h('p', { class: 'muted' }, t('repairHelp')),
    running.length > 0 && runningJobs(store.queue));
}

/** @param {Queue} queue with a broker there may be hundreds, which the workers' page lists */
function runningJobs({ broker, running }) {
  const listed = broker ? running.slice(0, MOST_JOBS_LISTED) : running;
  const count = running.length - listed.length;
  return [
    table(listed, jobKey, [
      { title: t('running'), cell: jobTitle },
      { title: t('team'), class: 'name', cell: jobOwner },
      broker !== null && {
        title: t('worker'),
        class: 'name',
        cell: ({ worker }) => worker ? workerLink(worker) : t('notTakenYet'),
      },
      { title: t('time'), class: 'numeric', cell: (job) => seconds(job.seconds) },
    ]),
    count > 0 && h('a', { href: '#/workers' }, t('andSoManyMore', { count })),
  ];
}
