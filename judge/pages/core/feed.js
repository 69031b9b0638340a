// Keeps the store in step with the server's event feed, through restarts and bad networks.

import { ApiError, refreshSession, request } from './api.js';
import { newestFirst } from './contest.js';
import { ownTeamId, role } from './session.js';
import { applyEvent, judgementOf, notify, replaceAll, store, watch } from './store.js';
import { sleep, untilVisible } from './timers.js';

// The server sends a newline every 15 seconds.
const SILENCE_MS = 40_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 6000;
const JURY_KEEPS_SUBMISSIONS = 1000;

const PUBLIC_TYPES = 'contest,state,problems,groups,organizations,teams,clarifications';
const TEAM_TYPES = `${PUBLIC_TYPES},languages,submissions,judgements`;
/** @type {Record<string, string>} by role */
const TYPES = {
  public: PUBLIC_TYPES, staff: PUBLIC_TYPES, team: TEAM_TYPES, jury: `${TEAM_TYPES},accounts`,
};

/** @type {string | undefined} where to resume; without it, the store is loaded afresh */
let token;

const arrivals = new EventTarget();

/**
 * For a page that reads from the server what the store does not hold.
 * @param {AbortSignal} signal ends the watch
 * @param {(event: FeedEvent | null) => void} watcher gets null when events may have been missed
 */
export function watchFeed(signal, watcher) {
  arrivals.addEventListener('arrival',
    (event) => watcher(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @param {FeedEvent | null} detail */
const announce = (detail) => arrivals.dispatchEvent(new CustomEvent('arrival', { detail }));

export async function followFeed() {
  // Only once every watcher has seen the change.
  watch(undefined, () => queueMicrotask(forgetOldSubmissions));
  let retryMs = FIRST_RETRY_MS;
  for (;;) {
    const began = Date.now();
    const link = openLink();
    try {
      if (!await refreshSession(link.signal)) return;
      if (!token) await loadAfresh(link);
      if (!document.hidden) await follow(link);
    } catch (error) {
      noteFailure(error);
    } finally {
      link.close();
    }
    if (document.hidden) {
      await untilVisible();
      retryMs = FIRST_RETRY_MS;
      continue;
    }
    if (Date.now() - began > LONGEST_RETRY_MS) retryMs = FIRST_RETRY_MS;
    // Spread out, so that a room full of browsers does not return at the same instant.
    await sleep(retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(retryMs * 1.6, LONGEST_RETRY_MS);
  }
}

/** @param {unknown} error */
function noteFailure(error) {
  const tokenExpired = error instanceof ApiError && error.status === 400 && token;
  if (tokenExpired) token = undefined;
  else if (!document.hidden) setConnectionLost(true);
}

function forgetOldSubmissions() {
  if (role() !== 'jury' || store.submissions.size <= JURY_KEEPS_SUBMISSIONS) return;
  for (const { id } of newestFirst(store.submissions.values()).slice(JURY_KEEPS_SUBMISSIONS)) {
    const judgement = judgementOf(id);
    if (judgement) applyEvent({ type: 'judgements', id: judgement.id, data: null });
    applyEvent({ type: 'submissions', id, data: null });
  }
}

/** @param {boolean} lost */
function setConnectionLost(lost) {
  store.connectionLost = lost;
  notify();
}

/** A link is cut by silence, and in a hidden tab: browsers allow six connections to a host. */
function openLink() {
  const controller = new AbortController();
  const { signal } = controller;
  let timer = 0;
  const close = () => {
    clearTimeout(timer);
    controller.abort();
  };
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(close, SILENCE_MS);
  };
  heard();
  document.addEventListener('visibilitychange', () => document.hidden && close(), { signal });
  return { signal, heard, close };
}

/** @typedef {ReturnType<typeof openLink>} Link */

/** @param {Link} link */
async function loadAfresh(link) {
  /** @type {FeedEvent[]} */
  const events = [];
  const reply = await open(link, { stream: 'false' });
  for await (const event of eventsOf(reply, link)) events.push(event);
  replaceAll(events);
  token = events.at(-1)?.token;
  announce(null);
}

/**
 * A token begins with the moment at which its server started.
 * @param {string} given
 */
const serverOf = (given) => given.split('-')[0];

/** @param {Link} link */
async function follow(link) {
  const reply = await open(link, token ? { since_token: token } : {});
  setConnectionLost(false);
  for await (const event of eventsOf(reply, link)) {
    // A restarted server replays neither deletions nor, to the jury, the submissions it missed.
    if (token && event.token && serverOf(event.token) !== serverOf(token)) {
      token = undefined;
      return;
    }
    applyEvent(event);
    announce(event);
    token = event.token ?? token;
  }
}

/**
 * @param {Link} link
 * @param {Record<string, string>} options
 */
function open({ signal }, options) {
  const query = new URLSearchParams({ types: TYPES[role()], ...options });
  const teamId = ownTeamId();
  if (teamId) query.set('team_id', teamId);
  if (role() === 'jury') query.set('history', 'false');
  return request('GET', `~/event-feed?${query}`, { signal });
}

/**
 * @param {Response} reply
 * @param {Link} link
 * @returns {AsyncGenerator<FeedEvent>}
 */
async function* eventsOf(reply, link) {
  const reader = /** @type {ReadableStream} */ (reply.body).getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    link.heard();
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) yield JSON.parse(line);
  }
}
