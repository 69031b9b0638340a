import { adoptSession, session, viewedStudentId } from './session.js';

// The most items that the server gives in one page of a list.
export const LONGEST_PAGE = 1000;
// A little more than the server gives an upload.
const PATIENCE_MS = 70_000;
const RETRY_PAUSES_MS = [300, 1500];
const PROXY_HAD_NO_REPLY = [502, 504];

export class ApiError extends Error {
  /**
   * @param {number} status 0 if no reply came
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path in which a leading ~ stands for the contest or the course */
export function apiAddress(path) {
  if (!path.startsWith('~')) return path;
  const address = session.base + path.slice(1);
  const as = viewedStudentId();
  return as ? `${address}${path.includes('?') ? '&' : '?'}${new URLSearchParams({ as })}` : address;
}

/** Has the event 'silence' for each request that gets no reply. */
export const connection = new EventTarget();

/**
 * Resolves once the headers of a successful reply have come.
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, signal?: AbortSignal, key?: string}} [options]
 */
export async function request(method, path, { body, signal, key } = {}) {
  if (method !== 'GET' && path.startsWith('~') && viewedStudentId())
    throw new ApiError(403, 'nothing can be changed in the view as a student');
  const headers = new Headers({ 'X-Requested-With': 'fetch' });
  if (method !== 'GET' && session.csrf_token) headers.set('X-CSRF-Token', session.csrf_token);
  if (key) headers.set('Idempotency-Key', key);
  const isForm = body instanceof FormData;
  if (body && !isForm) headers.set('Content-Type', 'application/json');

  const reply = await fetch(apiAddress(path), {
    method,
    headers,
    body: isForm ? body : JSON.stringify(body),
    // A stream must bypass the cache, whose lock would make a second tab wait for the first.
    cache: path.includes('/event-feed') ? 'no-store' : 'no-cache',
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  }).catch(noReply);
  if (reply.ok) return reply;
  if (PROXY_HAD_NO_REPLY.includes(reply.status)) noReply(new Error(reply.statusText));

  const refusal = await reply.json().catch(() => ({}));
  const loginMayHaveEnded = reply.status === 401 && session.account && path.startsWith('~');
  if (loginMayHaveEnded) await refreshSession();
  throw new ApiError(reply.status, refusal.message ?? reply.statusText);
}

/**
 * @param {Error} cause
 * @returns {never}
 */
function noReply(cause) {
  if (cause.name !== 'AbortError') connection.dispatchEvent(new Event('silence'));
  throw new ApiError(0, cause.message);
}

/**
 * @param {Response} reply
 * @returns {Promise<any>}
 */
async function readJson(reply) {
  const text = await reply.text().catch(noReply);
  return text ? JSON.parse(text) : null;
}

/** @param {string} path */
export const get = (path) => request('GET', path).then(readJson);

/** Plain HTTP has no crypto.randomUUID. */
export const newRequestKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Sends again if no reply comes. The key lets the server see that it is the same request.
 * @param {string} path
 * @param {object} [body]
 */
export async function post(path, body = {}, key = newRequestKey()) {
  const send = () => request('POST', path, { body, key }).then(readJson);
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  return send();
}

/** @type {(path: string, body: object) => Promise<any>} */
export const update = (path, body) => request('PATCH', path, { body }).then(readJson);

/** @param {string} path */
export const remove = (path) => request('DELETE', path).then(readJson);

/** @param {AbortSignal} [signal] */
export async function refreshSession(signal) {
  return adoptSession(await request('GET', '/api/session', { signal }).then(readJson));
}

/** Makes a `get` that gives null while the reply is the one that it gave last. */
export function changeReader() {
  let lastVersion = '';
  return async (/** @type {string} */ path) => {
    const reply = await request('GET', path);
    const text = await reply.text().catch(noReply);
    const version = path + (reply.headers.get('ETag') ?? text);
    if (version === lastVersion) return null;
    lastVersion = version;
    return JSON.parse(text);
  };
}
