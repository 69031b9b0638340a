// A course has no feed, so each page reads what it shows, and reads it again now and then.

import { ApiError } from '../core/api.js';
import { notify } from '../core/store.js';
import { poll } from '../core/timers.js';
import { formatError } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, notice, pageHead } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';

const PAUSE_MS = 60_000;
const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/**
 * A page that is drawn from what `read` gives. It is patched, so what is being typed stays.
 * @template Data
 * @param {AbortSignal} signal
 * @param {() => Promise<Data>} read
 * @param {(data: Data, refresh: () => void) => Child} draw must make new nodes each time
 * @param {(data: Data) => number} [pauseMs] until the next reading; Infinity for none
 */
export function readingPage(signal, read, draw, pauseMs = () => PAUSE_MS) {
  const element = h('div', { class: 'stack course-page' }, empty(t('loading')));
  /** @type {{data: Data} | undefined} */
  let last;
  let timer = 0;

  /** @param {Child} content */
  function show(content) {
    patch(element, content);
    // The window's title follows the heading.
    notify();
  }

  /** @param {ApiError} error */
  function refused(error) {
    const refusal = notice('bad', formatError(error));
    show(last
      ? [refusal, draw(last.data, refresh)]
      : [pageHead(t(error.status === 404 ? 'notFound' : 'cannotShow')), refusal]);
  }

  const refresh = poll(signal, PAUSE_MS, async () => {
    clearTimeout(timer);
    let nextMs = PAUSE_MS;
    try {
      const data = await read();
      if (signal.aborted) return 'done';
      last = { data };
      show(draw(data, refresh));
      nextMs = pauseMs(data);
    } catch (error) {
      // Asking again at once would not change these answers.
      if (!(error instanceof ApiError) || ![403, 404].includes(error.status)) throw error;
      refused(error);
    }
    if (nextMs < Infinity) timer = setTimeout(refresh, nextMs);
    return 'done';
  }, refused);
  return element;
}

/** Makes pauses that are short when a wait begins, and grow while the queue is long. */
export function backOff() {
  let waitedMs = 0;
  return (/** @type {boolean} */ isWaiting) => {
    if (!isWaiting) {
      waitedMs = 0;
      return PAUSE_MS;
    }
    const nextMs = Math.min(Math.max(waitedMs / 3, SHORTEST_WAIT_MS), LONGEST_WAIT_MS);
    waitedMs += nextMs;
    return nextMs;
  };
}
