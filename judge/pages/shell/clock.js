import { durationMs, isFrozen, phase, practiceIsOpen } from '../core/contest.js';
import { serverNow } from '../core/session.js';
import { store } from '../core/store.js';
import { formatDuration } from '../text/format.js';
import { t } from '../text/language.js';
import { classes, h } from '../widgets/dom.js';
import { tag } from '../widgets/layout.js';

const LAST_MINUTES_MS = 5 * 60_000;

const elapsedMs = () => serverNow() - Date.parse(store.contest.start_time ?? '');

/** @returns {{label: string, leftMs?: number}} */
function reading() {
  if (phase() === 'ended') return { label: t(store.state.finalized ? 'finalResults' : 'ended') };
  if (!store.contest.start_time) return { label: t('notStarted') };
  if (phase() === 'before') return { label: t('startsIn'), leftMs: -elapsedMs() };
  return { label: t('timeLeft'), leftMs: durationMs(store.contest.duration) - elapsedMs() };
}

export function clock() {
  const { label, leftMs } = reading();
  const urgent = phase() === 'running' && Number(leftMs) < LAST_MINUTES_MS;
  return h('div', { class: 'clock', role: 'timer' },
    practiceIsOpen() && tag(t('practiceOpen')),
    isFrozen() && tag(t('frozen')),
    leftMs === undefined
      ? h('strong', {}, label)
      : [
          h('span', { class: 'muted' }, label),
          // Rounded up, so that it reaches zero at the moment itself.
          h('b', { class: classes('digits', urgent && 'urgent') },
            formatDuration(Math.max(0, leftMs + 999))),
        ]);
}

export function elapsedBar() {
  if (phase() !== 'running') return null;
  const share = elapsedMs() / durationMs(store.contest.duration);
  return h('progress', { class: 'elapsed', 'aria-hidden': 'true', value: share.toFixed(3) });
}
