// The machines that judge, and who is waiting for them.

import { get } from '../core/api.js';
import { watch } from '../core/store.js';
import { poll } from '../core/timers.js';
import { refreshQueue } from '../jury/queue.js';
import { formatError } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, facts, notice, paged, pageHead } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';
import { actionsExplained } from './actions.js';
import { machineTable } from './machines.js';
import { workerName } from './names.js';
import { waitingCard } from './waiting.js';
import { warningText } from './warnings.js';

const POLL_MS = 2000;
const PAGE_SIZE = 25;

/** @param {Visit} visit */
export function workersPage({ query, signal }) {
  const body = h('div', { class: 'stack' }, empty(t('loading')));
  /** @type {Fleet | undefined} */
  let fleet;
  let page = 0;
  let search = workerName(query.get('name') ?? '');
  /** These come first. Draining one ends its warnings, but must not move its row. */
  const warned = new Set();

  const redraw = () => fleet && patch(body, [summary(fleet), machines(fleet), waitingCard(fleet)]);
  watch(signal, redraw);
  const refresh = poll(signal, POLL_MS, async () => {
    fleet = /** @type {Fleet} */ (await get('~/workers'));
    for (const { worker } of fleet.warnings) warned.add(worker);
    redraw();
  }, (error) => {
    fleet = undefined;
    patch(body, notice('bad', formatError(error)));
  });

  function changed() {
    refresh();
    refreshQueue();
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    page = wanted;
    redraw();
  }

  /** @param {Fleet} all */
  function machines(all) {
    if (all.workers.length === 0) return empty(t('noWorkerYet'));
    const wanted = search.trim().toLowerCase();
    const found = all.workers.filter(({ name }) => workerName(name).toLowerCase().includes(wanted))
      .sort((a, b) => Number(warned.has(b.name)) - Number(warned.has(a.name)));
    const { shown, pager } = paged(found, PAGE_SIZE, page, turnTo);
    return h('div', { class: 'worker-list stack' },
      wanted && h('p', { role: 'status' },
        t('workersFound', { count: found.length, total: all.workers.length })),
      pager, found.length > 0 && machineTable(shown, all, changed), actionsExplained(all));
  }

  const finder = h('input', {
    type: 'search', value: search, placeholder: t('findWorker'), 'aria-label': t('findWorker'),
    oninput() {
      search = finder.value;
      turnTo(0);
    },
  });
  return [pageHead(t('workers'), finder), body];
}

/** @param {Fleet} fleet */
function summary({ broker, connected, workers, warnings, waiting }) {
  if (!broker) return notice('info', t('noBroker'));
  const present = workers.filter(({ state }) => state !== 'gone');
  const working = present.filter(({ mode, slots }) => mode === 'active' && slots > 0);
  return h('section', { class: 'card stack' },
    facts([
      [t('takingJobs'), `${working.length} / ${present.length}`],
      [t('running'), workers.reduce((sum, { running }) => sum + running.length, 0)],
      [t('queued'), waiting],
      [t('workerWarnings'), warnings.length],
      [t('broker'), h('span', { class: 'verbatim' }, broker)],
    ]),
    warnings.filter(({ worker }) => !worker).map((each) => notice('bad', warningText(each))),
    !connected && notice('warn', t('workersMayBeStale')));
}
