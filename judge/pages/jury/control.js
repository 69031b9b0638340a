import { changeReader } from '../core/api.js';
import { phase } from '../core/contest.js';
import { watch } from '../core/store.js';
import { poll } from '../core/timers.js';
import { submissionTable } from '../submissions/table.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { card } from '../widgets/layout.js';
import { live, patch } from '../widgets/live.js';
import { bookletCard } from './booklet.js';
import { folderCard } from './folder.js';
import { overviewHead } from './overview-head.js';
import { queueCard } from './queue.js';
import { schedule, whoIsPlaying } from './schedule.js';
import { nextSteps } from './steps.js';
import { everySecond } from './times.js';
import { upsolvingCard } from './upsolving.js';

const LATEST_SUBMISSIONS = 6;
const POLL_MS = 3000;

/** @param {Visit} visit */
export function controlPage({ signal }) {
  return [
    overviewHead(''),
    h('div', { class: 'columns' },
      h('div', { class: 'stack' }, contestCard(signal), live(signal, h('div'), queueCard),
        live(signal, h('div'), bookletCard)),
      h('div', { class: 'stack' }, folderCard(signal), upsolvingCard(signal))),
    latestSubmissions(signal),
  ];
}

/** @param {AbortSignal} signal */
function contestCard(signal) {
  /** @type {number | null} */
  let submissionCount = null;
  const times = h('div', { class: 'stack' });
  const redraw = () => patch(times, [schedule(submissionCount), whoIsPlaying()]);
  redraw();
  watch(signal, redraw);
  everySecond(signal, redraw);

  const read = changeReader();
  poll(signal, POLL_MS, async () => {
    /** @type {{summary: {submissions: number}[]} | null} */
    const board = await read('~/scoreboard?limit=1');
    if (!board) return;
    submissionCount = board.summary.reduce((sum, each) => sum + each.submissions, 0);
    redraw();
  });
  return card(t('contest'), times, live(signal, h('div', { class: 'stack' }), nextSteps));
}

/** @param {AbortSignal} signal */
function latestSubmissions(signal) {
  /** @type {Submission[]} */
  let latest = [];
  // After the end this page leads to the reveal, so it may be on the projector.
  const draw = () => phase() !== 'ended' && latest.length > 0
    && card(t('latestSubmissions'), submissionTable(latest));
  const element = live(signal, h('div'), draw);
  const read = changeReader();
  poll(signal, POLL_MS, async () => {
    latest = await read(`~/submissions?order=newest&limit=${LATEST_SUBMISSIONS}&judgements=true`)
      ?? latest;
    patch(element, draw());
  });
  return element;
}
