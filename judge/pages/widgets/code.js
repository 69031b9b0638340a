import { t } from '../text/language.js';
import { h } from './dom.js';
import { toast } from './toast.js';

/**
 * @param {string} text
 * @param {HTMLElement} beside in a dialog, only what is inside it can be selected
 */
async function copy(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP on a LAN has no navigator.clipboard.
    const area = h('textarea', { class: 'offscreen', readonly: true }, text);
    beside.after(area);
    area.select();
    const copied = document.execCommand('copy');
    area.remove();
    beside.focus({ preventScroll: true });
    return copied;
  }
}

/** @param {string} text */
export function copyButton(text) {
  /** @param {{currentTarget: HTMLElement}} event */
  async function onclick({ currentTarget }) {
    if (!await copy(text, currentTarget)) {
      toast(t('copyFailed'), 'bad');
      return;
    }
    currentTarget.textContent = t('copied');
    setTimeout(() => currentTarget.replaceChildren(t('copy')), 1500);
  }
  return h('button', { type: 'button', class: 'copy', 'aria-live': 'polite', onclick }, t('copy'));
}

/**
 * @param {string} text
 * @param {string} [caption]
 * @param {Node} [listing] shown at its full height, in place of the plain text
 */
export function codeBlock(text, caption, listing) {
  return h('figure', { class: 'code' },
    caption && h('figcaption', {}, caption),
    copyButton(text),
    h('pre', { class: listing && 'listing', tabindex: 0 }, listing ?? text));
}

// Past this, an element for each line would stall the page.
const MOST_NUMBERED_LINES = 10_000;

/**
 * @param {Source} source
 * @param {(number | null | undefined)[]} markedLines
 */
export function sourceListing({ name, text, cut }, markedLines) {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const numbered = lines.length > MOST_NUMBERED_LINES
    ? text
    : lines.map((line, index) =>
        h('span', { class: markedLines.includes(index + 1) ? 'line marked' : 'line' }, line, '\n'));
  return codeBlock(text, cut ? t('cutShort', { name }) : name, h('code', {}, numbered));
}
