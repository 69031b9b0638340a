// Who did what, newest first.

import { get } from '../core/api.js';
import { poll } from '../core/timers.js';
import { formatError, formatTime } from '../text/format.js';
import { language, t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, notice, table } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';
import { describeDeed } from './deeds.js';
import { overviewHead } from './overview-head.js';

const PAGE_SIZE = 50;
const POLL_MS = 3000;

/** @param {Visit} visit */
export const logPage = ({ signal }) =>
  [overviewHead('log'), logList(signal, describeDeed, t('noDeeds'))];

/**
 * @param {AbortSignal} signal
 * @param {(entry: LogEntry) => Child} describe
 * @param {string} whenEmpty
 */
export function logList(signal, describe, whenEmpty) {
  /** @type {string[]} the last id of each newer page */
  let trail = [];
  const body = h('div', { class: 'stack jury-log' }, empty(t('loading')));

  const refresh = poll(signal, POLL_MS, async () => {
    const asked = trail;
    const before = asked.length ? `&before=${asked.at(-1)}` : '';
    /** @type {LogEntry[]} with one more than is shown, if there is an older page */
    const entries = await get(`~/log?order=newest&limit=${PAGE_SIZE + 1}${before}`);
    const newer = asked.length > 0 && asked.slice(0, -1);
    const older = entries.length > PAGE_SIZE && [...asked, entries[PAGE_SIZE - 1].id];
    patch(body, [
      (newer || older) && h('nav', { class: 'pager row end', 'aria-label': t('pages') },
        turner(t('newerDeeds'), newer), turner(t('olderDeeds'), older)),
      entries.length ? logTable(entries.slice(0, PAGE_SIZE), describe) : empty(whenEmpty),
    ]);
  }, (error) => patch(body, notice('bad', formatError(error))));

  /** @type {(label: string, target: string[] | false) => Node} */
  function turner(label, target) {
    const onclick = () => {
      trail = target || trail;
      refresh();
    };
    return h('button', { 'aria-disabled': String(!target), onclick }, label);
  }

  return body;
}

/** @type {(entries: LogEntry[], describe: (entry: LogEntry) => Child) => Node} */
const logTable = (entries, describe) => table(entries, ({ id }) => id, [
  {
    title: t('time'),
    class: 'when',
    cell: ({ time }) => h('time',
      { datetime: time, title: new Date(time).toLocaleString(language) }, formatTime(time)),
  },
  { title: t('doer'), class: 'doer', cell: ({ username }) => h('bdi', {}, username ?? '–') },
  { title: t('deed'), class: 'name deed', cell: describe },
]);
