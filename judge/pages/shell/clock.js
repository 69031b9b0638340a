import { contestTimeMs, durationMs, isFrozen, isPaused, practiceIsOpen } from '../core/contest.js';
import { ownEndMs, ownLeftMs, ownPhase } from '../core/own-time.js';
import { notify, store } from '../core/store.js';
import { formatDuration } from '../text/format.js';
import { t } from '../text/language.js';
import { classes, h } from '../widgets/dom.js';
import { tag } from '../widgets/layout.js';
import { TICK_MS } from '../widgets/live.js';

const LAST_MINUTES_MS = 5 * 60_000;

/** No event marks the moment when one team's time runs out. */
export function noticeOwnEnd() {
  let last = ownPhase();
  setInterval(() => {
    if (last !== ownPhase()) notify();
    last = ownPhase();
  }, TICK_MS);
}

/** @returns {{label: string, leftMs?: number}} */
export function reading() {
  const now = ownPhase();
  if (now === 'ended') return { label: t(store.state.finalized ? 'finalResults' : 'ended') };
  if (now === 'over') return { label: t('timeIsOver') };
  if (!store.contest.start_time) return { label: t('notStarted') };
  if (now === 'before') return { label: t('startsIn'), leftMs: -contestTimeMs() };
  if (now === 'unbegun') return { label: t('closesIn'), leftMs: ownLeftMs() };
  const overtimeMs = durationMs(store.contest.overtime);
  return ownLeftMs() <= 0 && overtimeMs > 0
    ? { label: t('overtimeLeft'), leftMs: ownLeftMs() + overtimeMs }
    : { label: t('timeLeft'), leftMs: ownLeftMs() };
}

/**
 * Rounded up, so that it reaches zero at the moment itself.
 * @param {number} leftMs
 */
export const formatLeft = (leftMs) => formatDuration(Math.max(0, leftMs + 999));

export function clock() {
  const { label, leftMs } = reading();
  const urgent = ownPhase() === 'running' && Number(leftMs) < LAST_MINUTES_MS;
  return h('div', { class: 'clock', role: 'timer' },
    practiceIsOpen() && tag(t('practiceOpen')),
    isFrozen() && tag(t('frozen')),
    isPaused() && tag(t('clockStopped')),
    leftMs === undefined
      ? h('strong', {}, label)
      : [
          h('span', { class: 'muted' }, label),
          h('b', { class: classes('digits', urgent && 'urgent') }, formatLeft(leftMs)),
        ]);
}

export function elapsedBar() {
  if (ownPhase() !== 'running') return null;
  const beginMs = durationMs(store.contest.own_begin ?? '0:00:00');
  const share = (contestTimeMs() - beginMs) / (ownEndMs() - beginMs);
  return h('progress', { class: 'elapsed', 'aria-hidden': 'true', value: share.toFixed(3) });
}
