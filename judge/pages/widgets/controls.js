import { draftKey, recall, remember } from '../core/storage.js';
import { formatError } from '../text/format.js';
import { h } from './dom.js';
import { toast } from './toast.js';

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * Runs one task at a time for a control. It is not disabled meanwhile, which would drop the focus.
 * @param {Element} control
 * @param {() => unknown} task
 * @param {(message: string) => void} [fail]
 */
export async function exclusively(control, task, fail = (message) => toast(message, 'bad')) {
  if (busy.has(control)) return;
  busy.add(control);
  control.setAttribute('aria-busy', 'true');
  try {
    await task();
  } catch (error) {
    fail(formatError(error));
  } finally {
    busy.delete(control);
    control.removeAttribute('aria-busy');
  }
}

/**
 * @param {Child} label
 * @param {() => unknown} task
 * @param {Attributes} [attributes]
 */
export function button(label, task, attributes = {}) {
  const onclick = (/** @type {Event} */ event) =>
    exclusively(/** @type {Element} */ (event.currentTarget), task);
  return h('button', { type: 'button', onclick, ...attributes }, label);
}

/**
 * A form that shows why its task failed, and keeps what was typed.
 * @param {(values: Record<string, string>, element: HTMLFormElement) => unknown} task
 * @param {Child[]} children
 */
export function form(task, ...children) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const entries = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    const values = { ...Object.fromEntries(entries), action: event.submitter?.dataset.action };
    const showFailure = (/** @type {string} */ message) => {
      element.querySelector('.failure')?.replaceChildren(message);
    };
    showFailure('');
    exclusively(element, () => task(values, element), showFailure);
  }
  return h('form', { class: 'stack', onsubmit },
    children, h('p', { class: 'failure', role: 'alert', 'data-unmanaged': true }));
}

/**
 * @param {string} label
 * @param {Element} control
 */
export const field = (label, control) =>
  h('label', { class: 'field' }, h('span', {}, label), control);

/**
 * @param {string[][]} choices pairs of a value and its label
 * @param {string} [chosen]
 */
export const options = (choices, chosen) => choices.map(([value, label]) =>
  h('option', { value, 'data-key': value, selected: value === chosen }, label));

/**
 * A text area whose text outlives the page.
 * @param {string} draftName
 * @param {Attributes} attributes
 */
export function draftArea(draftName, attributes) {
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) =>
    remember(draftKey(draftName), target.value);
  return h('textarea', { ...attributes, oninput }, recall(draftKey(draftName), ''));
}

/**
 * @param {string} draftName
 * @param {HTMLFormElement} owner the form that holds its text area
 */
export function clearDraft(draftName, owner) {
  remember(draftKey(draftName), '');
  for (const area of owner.querySelectorAll('textarea')) area.value = '';
}
