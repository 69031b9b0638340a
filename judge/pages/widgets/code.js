import { t } from '../text/language.js';
import { classes, h, toNodes } from './dom.js';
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

// More may scroll, which a hidden scroll bar does not tell.
const ALWAYS_IN_SIGHT = 8;

/**
 * @param {string} text
 * @param {string} [caption]
 * @param {Node} [listing] shown at its full height, in place of the plain text
 */
export function codeBlock(text, caption, listing) {
  const count = linesOf(text).length;
  const length = count > ALWAYS_IN_SIGHT && [' ', h('small', {}, t('lineCount', { count }))];
  return h('figure', { class: 'code' },
    caption && h('figcaption', {}, caption, length),
    copyButton(text),
    h('pre', { class: listing && 'listing', tabindex: 0 }, listing ?? text));
}

/**
 * The start of a text. It has no Copy, which would pass that off as the whole.
 * @param {Child} start
 * @param {string} caption
 * @param {string} cut says what is missing
 */
export function cutBlock(start, caption, cut) {
  const isListing = typeof start !== 'string';
  return h('figure', { class: 'code' },
    h('figcaption', {}, t('cutShort', { name: caption })),
    h('pre', { class: isListing && 'listing', tabindex: 0 },
      // The cut may have split a character.
      isListing ? start : start.replace(/\uFFFD+$/, ''), h('span', { class: 'cut' }, '…')),
    h('p', { class: 'cut-note' }, cut));
}

// Past this, an element for each line would stall the page.
const MOST_NUMBERED_LINES = 10_000;

/** @param {string} text */
export const linesOf = (text) => text.replace(/\r?\n$/, '').split(/\r\n?|\n/);

/**
 * @param {string[]} lines
 * @param {string | null} mode
 * @returns {Child[]}
 */
function coloured(lines, mode) {
  if (!mode || !window.CodeMirror) return lines;
  /** @type {Child[][]} */
  const tokens = lines.map(() => []);
  window.CodeMirror.runMode(lines.join('\n'), mode, (text, style, line) => {
    if (line === undefined) return;
    tokens[line].push(style ? h('span', { class: style.replace(/\S+/g, 'cm-$&') }, text) : text);
  });
  return tokens;
}

/**
 * How many of a source's lines are numbered, and so can have something under them.
 * @param {Source} source
 */
export function shownLineCount({ text }) {
  const count = linesOf(text).length;
  return count > MOST_NUMBERED_LINES ? 0 : count;
}

/**
 * A comment, to go under a line.
 * @param {string} text
 * @param {Child} [caption]
 */
export const commentNote = (text, caption) => h('div', { class: 'line-comment', role: 'note' },
  h('p', { class: 'verbatim' }, text), caption && h('div', { class: 'row caption' }, caption));

/**
 * @typedef {object} Annotations each is given a line's number
 * @property {(line: number) => Child} [below]
 * @property {(line: number) => Child} [gutter] lies over the number
 */

/**
 * @param {Source} source
 * @param {(number | null | undefined)[]} markedLines
 * @param {string | null} [mode] from `loadMode`
 * @param {Annotations} [annotations]
 */
export function sourceListing(source, markedLines, mode = null, { below, gutter } = {}) {
  const { name, text, cut } = source;
  /** @type {(tokens: Child, line: number) => Child} */
  const row = (tokens, line) => {
    const notes = toNodes(below?.(line));
    return [
      h('span', { class: classes('line', markedLines.includes(line) && 'marked') },
        gutter?.(line), tokens, '\n'),
      notes.length > 0 && h('div', { class: 'under-line', 'data-key': line }, notes),
    ];
  };
  const listing = h('code', {}, shownLineCount(source) === 0
    ? text
    : coloured(linesOf(text), mode).map((tokens, index) => row(tokens, index + 1)));
  return cut ? cutBlock(listing, name, t('sourceIsCut')) : codeBlock(text, name, listing);
}
