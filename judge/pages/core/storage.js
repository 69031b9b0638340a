// What the browser remembers. Its storage may be full or forbidden; then memory has to do.

import { session, siteId, viewedStudentId } from './session.js';

/** @type {Map<string, string>} what the storage would not take */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlive the page
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
  return !unsaved.has(key);
}

/** @param {string} name */
export const accountKey = (name) =>
  `${siteId()}/${session.account?.username ?? ''}/${name}`;

/**
 * In the view as a student, one's own drafts must not pass for theirs.
 * @param {string} name
 */
export const draftKey = (name) => accountKey(`draft/${viewedStudentId() ? 'viewing/' : ''}${name}`);

/** The names of the drafts that the storage holds. */
export function draftNames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(draftKey('')))
      .map((key) => key.slice(draftKey('').length));
  } catch {
    return [];
  }
}

/** The next person at this computer may be a rival. */
export function forgetDrafts() {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(accountKey('draft/'))) localStorage.removeItem(key);
    }
    sessionStorage.clear();
  } catch {
    // The storage is forbidden, so it holds nothing.
  }
}
