// What fills the page until one may begin: a large countdown, or the button that opens a window.

import { post } from '../core/api.js';
import { durationMs, isDisqualified, isPaused, phase } from '../core/contest.js';
import { extraMs, offeredMs, ownPhase } from '../core/own-time.js';
import { role } from '../core/session.js';
import { store } from '../core/store.js';
import { formatSpan, formatTime } from '../text/format.js';
import { t } from '../text/language.js';
import { button } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { notice, pageHead } from '../widgets/layout.js';
import { ticking } from '../widgets/live.js';
import { formatLeft, reading } from './clock.js';

/** @param {Child[]} content */
const screen = (...content) => h('section', { class: 'card waiting' }, content);

function largeClock() {
  const { label, leftMs } = reading();
  return leftMs === undefined
    ? h('p', { class: 'large words' }, label)
    : [
        h('h2', {}, label, isPaused() && ` · ${t('clockStopped')}`),
        h('p', { class: 'large', role: 'timer' }, formatLeft(leftMs)),
      ];
}

function plan() {
  const { start_time: start, duration, window } = store.contest;
  return [
    h('p', {}, t(start ? 'planWithStart' : 'planWithoutStart', {
      time: start ? formatTime(start) : '', length: formatSpan(durationMs(duration)),
    })),
    window && h('p', {}, t('planOfWindows', { length: formatSpan(durationMs(window)) })),
  ];
}

async function beginWindow() {
  const length = formatSpan(offeredMs());
  if (await confirmed(t('beginWindow'), t('confirmWindow', { length }))) await post('~/window');
}

function windowOffer() {
  const fullMs = durationMs(store.contest.window ?? '0:00:00') + extraMs();
  return screen(
    h('h2', {}, t('youWillHave')),
    h('p', { class: 'large' }, formatLeft(offeredMs())),
    offeredMs() < fullMs && notice('warn', t('windowCutShort', { length: formatSpan(fullMs) })),
    h('p', {}, t('windowHelp')),
    button(t('beginWindow'), beginWindow,
      { class: 'primary', disabled: isPaused() || isDisqualified() }));
}

/**
 * A team's. It is empty while the team has problems to work on.
 * @param {AbortSignal} signal
 */
export const waitingScreen = (signal) => ticking(signal, h('div', { class: 'gate' }), () => {
  if (ownPhase() === 'unbegun') return windowOffer();
  if (ownPhase() === 'over' && !store.contest.own_end) return screen(largeClock());
  const meanwhile = t(store.problems.size ? 'practiseMeanwhile' : 'problemsComeAtStart');
  return phase() === 'before'
    && screen(largeClock(), plan(), h('p', { class: 'muted' }, meanwhile));
});

/** @param {Visit} visit */
export const countdownPage = ({ signal }) => [
  pageHead(t('countdown')),
  ticking(signal, h('div'), () => screen(largeClock(), phase() === 'before' && plan(),
    role() === 'public' && h('a', { href: '#/login' }, t('teamsLogIn')))),
];
