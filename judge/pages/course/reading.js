// A course has no feed, so each page reads what it shows, and reads it again now and then.

import { notify } from '../core/store.js';
import { poll } from '../core/timers.js';
import { formatError } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, notice, pageHead } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';

const PAUSE_MS = 60_000;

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

  const refresh = poll(signal, PAUSE_MS, async () => {
    clearTimeout(timer);
    const data = await read();
    if (signal.aborted) return 'done';
    last = { data };
    show(draw(data, refresh));
    if (pauseMs(data) < Infinity) timer = setTimeout(refresh, pauseMs(data));
    return 'done';
  }, (error) => {
    const refusal = notice('bad', formatError(error));
    show(last
      ? [refusal, draw(last.data, refresh)]
      : [pageHead(t(error.status === 404 ? 'notFound' : 'cannotShow')), refusal]);
  });
  return element;
}
