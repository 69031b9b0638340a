// The keyboard on a student's work. Letters act only while nothing is being typed.

import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';

/** @type {(within: Element | null, selector: string) => HTMLElement | null} */
const find = (within, selector) => within?.querySelector(selector) ?? null;

/** @type {(within: Element | null, name: string) => void} */
const press = (within, name) => find(within, `[data-shortcut=${name}]`)?.click();

/** @type {Record<string, (page: Element) => void>} */
const LETTERS = {
  n: (page) => press(page, 'next'),
  p: (page) => press(page, 'previous'),
  c: (page) => find(page, '.gutter')?.focus(),
  m: (page) => find(page, '.mark-form input')?.focus(),
};

/** @type {Record<string, number | undefined>} */
const LINE_STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15 };

/** @type {(page: Element, from: Element, step: number) => void} */
function moveByLines(page, from, step) {
  const lines = [...page.querySelectorAll('.gutter')];
  const at = Math.min(Math.max(lines.indexOf(from) + step, 0), lines.length - 1);
  /** @type {HTMLElement} */ (lines[at]).focus();
}

/**
 * Esc leaves a field, and closes only a comment with nothing in it.
 * @param {HTMLElement} field
 */
function leave(field) {
  const editor = field.closest('.comment-editor');
  if (editor && !editor.querySelector('textarea')?.value) press(editor, 'cancel');
  else if (editor) find(field.closest('.under-line')?.previousElementSibling ?? null, '*')?.focus();
  else field.blur();
}

/** @type {(page: Element, event: KeyboardEvent) => (() => void) | false} */
function actionFor(page, { key, target, ctrlKey, metaKey, altKey, repeat }) {
  if (!(target instanceof HTMLElement) || altKey) return false;
  if (ctrlKey || metaKey) {
    const owner = target.closest('.comment-editor, form');
    return key === 'Enter' && !repeat && owner !== null && (() => press(owner, 'save'));
  }
  if (target.matches('textarea, select, input:not([type=checkbox])')) {
    return key === 'Escape' && (() => leave(target));
  }
  const step = LINE_STEPS[key];
  if (step) return target.matches('.gutter') && (() => moveByLines(page, target, step));
  const letter = key.toLowerCase();
  return !repeat && Object.hasOwn(LETTERS, letter) && (() => LETTERS[letter](page));
}

/** @type {(signal: AbortSignal, page: Element) => void} */
export function listenToKeys(signal, page) {
  addEventListener('keydown', (event) => {
    if (event.isComposing || document.querySelector('dialog[open]')) return;
    const action = actionFor(page, event);
    if (!action) return;
    event.preventDefault();
    action();
  }, { signal });
}

/** @param {string} key */
export const keyCap = (key) => h('kbd', { 'aria-hidden': 'true' }, key);

/** @type {[string, import('../../text/language.js').TextKey][]} */
const LEGEND = [
  ['C', 'mkKeyCode'], ['↑ ↓ Enter', 'mkKeyLine'], ['M', 'mkKeyMarks'],
  ['Ctrl+Enter', 'mkKeySave'], ['Esc', 'mkKeyLeave'],
];

export const keyLegend = () => h('small', { class: 'row key-legend' },
  h('span', {}, t('mkTapLine')),
  LEGEND.map(([keys, meaning]) =>
    h('span', { class: 'key' }, h('kbd', {}, keys), ' ', t(meaning))));
