// Redraws by changing only what differs, so that focus, selection, scroll and typing survive.

import { watch } from '../core/store.js';
import { toNodes } from './dom.js';

const HANDLERS = ['onclick', 'oninput', 'onchange', 'onsubmit'];
export const TICK_MS = 250;

/**
 * Draws into an element now, and again whenever the store changes.
 * @template {Element} E
 * @param {AbortSignal | undefined} signal
 * @param {E} element
 * @param {() => Child} draw must make new nodes each time
 */
export function live(signal, element, draw) {
  const redraw = () => patch(element, draw());
  redraw();
  watch(signal, redraw);
  return element;
}

/** @type {typeof live} which also draws as time passes */
export function ticking(signal, element, draw) {
  const timer = setInterval(() => document.hidden || patch(element, draw()), TICK_MS);
  signal?.addEventListener('abort', () => clearInterval(timer));
  return live(signal, element, draw);
}

/**
 * Makes an element's children look like the given ones. Those with a `data-key` keep their identity
 * when they move, and those marked `data-unmanaged` are left as they are. The given nodes are only
 * a pattern, so handlers must not hold on to them.
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  const focused = document.activeElement;
  patchChildren(parent, toNodes(children));
  if (focused === document.activeElement || !(focused instanceof HTMLElement)) return;
  // Moving an element blurs it. If it has gone, the keyboard carries on from where it was.
  if (focused.isConnected) {
    focused.focus({ preventScroll: true });
  } else if (parent instanceof HTMLElement) {
    parent.tabIndex = -1;
    parent.focus({ preventScroll: true });
  }
}

/** @param {Node} node */
const identity = (node) => node instanceof Element
  ? `${node.nodeName} ${node.getAttribute('data-key') ?? node.classList[0]}`
  : node.nodeName;

/**
 * @param {Element} parent
 * @param {Node[]} patterns
 */
function patchChildren(parent, patterns) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const alike = spare.get(identity(node));
    if (alike) alike.push(node);
    else spare.set(identity(node), [node]);
  }
  const wanted = patterns.map((pattern) => {
    const node = spare.get(identity(pattern))?.shift();
    if (node) patchNode(node, pattern);
    return node ?? pattern;
  });
  for (const unused of spare.values()) unused.forEach((node) => node.remove());

  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node} node
 * @param {Node} pattern
 */
function patchNode(node, pattern) {
  if (!(node instanceof Element && pattern instanceof Element)) {
    if (node.nodeValue !== pattern.nodeValue) node.nodeValue = pattern.nodeValue;
    return;
  }
  if (node.hasAttribute('data-unmanaged')) return;
  for (const name of node.getAttributeNames()) {
    const isVisitors = name === 'open' && node instanceof HTMLDetailsElement;
    if (!pattern.hasAttribute(name) && !isVisitors) node.removeAttribute(name);
  }
  for (const { name, value } of pattern.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(node, name, Reflect.get(pattern, name));
  patchChildren(node, [...pattern.childNodes]);
}
