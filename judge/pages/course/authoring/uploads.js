// Files on their way to the server, and requests that may take minutes.

import { ApiError, newRequestKey, post, request } from '../../core/api.js';
import { h } from '../../widgets/dom.js';

const PATIENCE_MS = 30 * 60_000;
export const LARGEST_TEXT_BYTES = 64 * 1024;

/**
 * Sends it in pieces. One that is too large is refused before any of it goes.
 * @param {File} file
 * @param {(share: number) => void} [report]
 */
export async function sendFile(file, report) {
  const { id, piece_bytes: step } = await post('~/uploads', { name: file.name, bytes: file.size });
  for (let offset = 0; offset < file.size; offset += step) {
    report?.(offset / file.size);
    const body = new FormData();
    body.set('piece', file.slice(offset, offset + step));
    await post(`~/uploads/${id}?offset=${offset}`, body);
  }
  report?.(1);
  return { upload_id: /** @type {string} */ (id) };
}

let unanswered = { content: '', key: '' };

/**
 * The same request again, after it got no reply, is not carried out twice.
 * @param {string} path
 * @param {object} body
 */
export async function postPatiently(path, body) {
  const content = path + JSON.stringify(body);
  const key = unanswered.content === content ? unanswered.key : newRequestKey();
  unanswered = { content: '', key: '' };
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return await (await request('POST', path, { body, key, signal })).json();
  } catch (error) {
    const isUnknown = error instanceof ApiError && [0, 502, 504].includes(error.status);
    if (isUnknown) unanswered = { content, key };
    throw error;
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<string | null>} null if a text box could not hold it
 */
export async function editableText(file) {
  if (file.size > LARGEST_TEXT_BYTES) return null;
  const bytes = await file.arrayBuffer();
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text.includes('\0') ? null : text.replaceAll('\r\n', '\n');
  } catch {
    return null;
  }
}

/**
 * Opens the browser's chooser of files.
 * @param {Attributes} attributes
 * @param {(files: File[]) => unknown} take
 */
export function chooseFiles(attributes, take) {
  const input = h('input', { type: 'file', ...attributes });
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}
