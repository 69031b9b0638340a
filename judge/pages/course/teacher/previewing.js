// A file is sent twice: first to see what it would do, and then to do it.

import { ApiError } from '../../core/api.js';
import { formatError } from '../../text/format.js';
import { t } from '../../text/language.js';
import { field, options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { notice } from '../../widgets/layout.js';
import { patch } from '../../widgets/live.js';
import { folded, help, warningText } from './parts.js';

const ENCODINGS = /** @type {const} */ (['gbk', 'big5', 'cp1251', 'cp1252']);

/** @param {unknown} error which may have a line for each of a file's faults */
const faults = (error) => error instanceof ApiError && error.message.includes('\n')
  ? error.message.split('\n').map(warningText).join('\n')
  : formatError(error);

/**
 * Shows the reply to the latest request. After a refusal the last one stays, so that the choice
 * which was refused can be mended.
 * @template Reply
 * @param {HTMLElement} place its owner empties it for a new file
 * @param {() => Promise<Reply> | undefined} ask undefined while there is no file
 * @param {(reply: Reply) => Child} draw
 */
export function previewer(place, ask, draw) {
  let latest = 0;
  /** @type {Reply | undefined} */
  let shown;
  return async () => {
    const own = ++latest;
    place.setAttribute('aria-busy', 'true');
    if (!place.firstChild) {
      shown = undefined;
      patch(place, help(t('tcReadingFile')));
    }
    let reply = shown;
    let fault = '';
    try {
      reply = await ask();
    } catch (error) {
      fault = faults(error);
    }
    if (own !== latest) return;
    shown = reply;
    place.removeAttribute('aria-busy');
    place.classList.toggle('refused', fault !== '');
    patch(place, [
      fault && notice('bad', h('p', { class: 'verbatim', role: 'alert' }, fault)),
      reply && draw(reply),
    ]);
    if (fault) place.firstElementChild?.scrollIntoView({ block: 'nearest' });
  };
}

/** @param {HTMLElement} place of a preview, which must not be agreed to while it is out of date */
export const isStale = (place) => place.matches('[aria-busy], .refused');

/**
 * Keeps a copy of the file, so that what is sent is what was previewed even if it is saved again.
 * @param {string} accept
 * @param {(file: File | undefined) => void} chosen
 */
export function filePicker(accept, chosen) {
  const picker = h('input', {
    type: 'file',
    accept,
    // Choosing the same file again, once it is mended, is then a change too.
    onclick() {
      picker.value = '';
      chosen(undefined);
    },
    async onchange() {
      const [file] = picker.files ?? [];
      chosen(file && new File([await file.arrayBuffer()], file.name));
    },
  });
  return picker;
}

/** @param {() => void} changed */
export function encodingChoice(changed) {
  const menu = h('select', { onchange: changed }, options([
    ['', t('tcEncoding_guess')], ...ENCODINGS.map((name) => [name, t(`tcEncoding_${name}`)]),
  ]));
  return { menu, element: folded(t('tcGarbledNames'), false, field(t('tcEncoding'), menu)) };
}
