import { newestFirst } from '../core/contest.js';
import { accountKey, recall, remember } from '../core/storage.js';
import { notify, store } from '../core/store.js';

/** @typedef {{first: Clarification, answers: Clarification[]}} Thread */

const all = () => [...store.clarifications.values()];

/**
 * Each question with its answers, and each message that stands alone.
 * @returns {Thread[]} the most recently active first
 */
export function threads() {
  /** @type {Map<string, Thread>} */
  const byId = new Map();
  /** @type {Set<Thread>} */
  const ordered = new Set();
  for (const message of newestFirst(all()).reverse()) {
    const answered = message.from_team_id ? undefined : byId.get(message.reply_to_id ?? '');
    answered?.answers.push(message);
    const thread = answered ?? { first: message, answers: [] };
    byId.set(message.id, thread);
    ordered.delete(thread);
    ordered.add(thread);
  }
  return [...ordered].reverse();
}

/** @param {Thread} thread */
export const isUnanswered = ({ first, answers }) => Boolean(first.from_team_id) && !answers.length;

export const unansweredQuestions = () => threads().filter(isUnanswered).map(({ first }) => first);

/**
 * With the time, since a new contest of the same name uses the same ids again.
 * @param {Clarification} message
 */
const readMark = ({ id, time }) => `${id} ${time}`;

export function unreadMessages() {
  const read = new Set(recall(accountKey('read'), /** @type {string[]} */ ([])));
  return all().filter((message) => !message.from_team_id && !read.has(readMark(message)));
}

/** @returns {Clarification[]} those that were unread */
export function markAllRead() {
  const unread = unreadMessages();
  if (unread.length > 0) {
    remember(accountKey('read'), all().map(readMark));
    notify();
  }
  return unread;
}
