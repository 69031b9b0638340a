import { t } from '../text/language.js';
import { h, landmark } from './dom.js';

const SHOWN_MS = 8000;
const MOST_SHOWN = 3;

/**
 * Shows a passing message, which screen readers say too.
 * @param {Child} content
 * @param {'plain' | 'bad'} [tone]
 */
export function toast(content, tone = 'plain') {
  /** @type {() => void} */
  const dismiss = () => element.remove();
  const element = h('div', { class: `toast ${tone}` },
    h('div', {}, content),
    h('button', { class: 'quiet', 'aria-label': t('dismiss'), onclick: dismiss }, '×'));
  const toasts = landmark('toasts');
  toasts.append(element);
  if (toasts.childElementCount > MOST_SHOWN) toasts.firstElementChild?.remove();
  setTimeout(() => element.matches(':focus-within') || dismiss(), SHOWN_MS);
}
