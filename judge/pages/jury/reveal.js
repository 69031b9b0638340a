// The projector's page: uncovers the frozen results from the bottom up.

import { get } from '../core/api.js';
import { isFrozen, phase, problemTitle, teamName } from '../core/contest.js';
import { accountKey, recall, remember } from '../core/storage.js';
import { store, watchPart } from '../core/store.js';
import { poll } from '../core/timers.js';
import { standingsTable } from '../scoreboard/table.js';
import { formatError } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, notice, pageHead } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';
import { stepButton } from './control.js';
import { planScenes, standingsAfter } from './reveal-scenes.js';

// Rows further from the spotlight are off any screen, and are not drawn.
const NEARBY_ROWS = 50;
const MOVE_MS = 700;

/** @type {Record<string, number | undefined>} presenters' remotes send the page keys */
const KEY_MOVES = {
  ArrowRight: 1, PageDown: 1, ' ': 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity,
};

/** @param {Visit} visit */
export function revealPage({ signal }) {
  const page = h('div', { class: 'stack' }, pageHead(t('reveal')));
  /** @param {Child} reason */
  const showWait = (reason) => patch(page, [pageHead(t('reveal')), reason]);
  const isAllJudged = () => [...store.submissions.values()]
    .every(({ judged, practice }) => judged || practice);
  let isOnStage = false;

  const load = poll(signal, 2000, async () => {
    if (isOnStage) return 'done';
    if (phase() !== 'ended') {
      showWait(empty(t('revealAfterEnd')));
    } else if (!isAllJudged()) {
      showWait(empty(t('revealAfterJudging')));
    } else {
      const reveal = await get('~/reveal');
      isOnStage = true;
      if (reveal.rows.length === 0) showWait(empty(t('noTeams')));
      else if (!signal.aborted) present(reveal, page, signal);
    }
  }, (error) => showWait(notice('bad', formatError(error))));
  watchPart(signal, phase, load);
  return page;
}

/**
 * @param {Reveal} reveal
 * @param {HTMLElement} page
 * @param {AbortSignal} signal
 */
function present(reveal, page, signal) {
  const scenes = planScenes(reveal);
  const last = scenes.length - 1;
  // A place kept from another contest's reveal, or from before a rejudge, would give away results.
  const key = accountKey(`reveal/${store.state.ended}/${scenes.length}`);
  let index = recall(key, 0);

  const board = h('div', { class: 'reveal-board', tabindex: -1 });
  const footer = h('div', { class: 'reveal-footer' });
  page.className = 'reveal';
  page.replaceChildren(
    pageHead(store.contest.name, h('a', { href: '#/control' }, t('leaveReveal'))), board, footer);
  document.body.classList.add('presenting');
  signal.addEventListener('abort', () => document.body.classList.remove('presenting'));

  function draw() {
    const scene = scenes[index];
    const rows = standingsAfter(reveal, scene.uncovered);
    const place = rows.findIndex((row) => row.team_id === scene.teamId);
    const nearby = rows.slice(Math.max(0, place - NEARBY_ROWS), place + NEARBY_ROWS);
    patch(footer, [
      h('p', { class: 'caption', role: 'status' },
        h('b', {}, t('rankedTeam', { rank: rows[place].rank, name: teamName(scene.teamId) })),
        scene.problemId && h('span', { class: 'muted' }, problemTitle(scene.problemId))),
      h('div', { class: 'row end' },
        index === last && (isFrozen() ? stepButton('thaw', 'primary') : t('resultsArePublic')),
        h('small', { class: 'wide-only' }, `${t('revealKeys')} · ${index + 1} / ${scenes.length}`),
        mover(t('back'), -1, index === 0), mover(t('next'), 1, index === last)),
    ]);
    // After the footer, whose height decides how much room the board has.
    glide(board, () => patch(board, standingsTable(nearby, scene)));
  }

  /** @param {number} distance */
  function move(distance) {
    index = Math.min(Math.max(index + distance, 0), last);
    remember(key, index);
    draw();
  }

  /** @type {(label: string, distance: number, atEnd: boolean) => Node} */
  const mover = (label, distance, atEnd) =>
    h('button', { 'aria-disabled': String(atEnd), onclick: () => move(distance) }, label);

  addEventListener('keydown', (event) => {
    const distance = KEY_MOVES[event.key];
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!distance || pressesButton || isShortcut || document.querySelector('dialog')) return;
    event.preventDefault();
    move(distance);
  }, { signal });
  addEventListener('resize', draw, { signal });
  watchPart(signal, isFrozen, draw);
  draw();
}

/**
 * Makes a change and centres the current row, then slides each row from where it was on the screen.
 * @param {HTMLElement} board
 * @param {() => void} change
 */
function glide(board, change) {
  const rows = () => [...board.querySelectorAll('tbody tr')];
  const top = (/** @type {Element} */ row) => row.getBoundingClientRect().top;
  const before = new Map(rows().map((row) => [row, top(row)]));
  for (const animation of board.getAnimations({ subtree: true })) animation.cancel();

  change();
  board.querySelector('tr[aria-current]')?.scrollIntoView({ block: 'center' });

  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const shifts = rows().map((row) => ({ row, shift: (before.get(row) ?? top(row)) - top(row) }));
  for (const { row, shift } of shifts.filter((each) => each.shift !== 0)) {
    row.animate({ transform: [`translateY(${shift}px)`, 'none'] },
      { duration: MOVE_MS, easing: 'ease-in-out' });
  }
}
