import { ApiError } from '../core/api.js';
import { serverNow } from '../core/session.js';
import { language, t } from './language.js';
import { refusalInChinese } from './refusals.js';

/** @param {number} ms */
export function formatDuration(ms) {
  const total = Math.floor(Math.abs(ms) / 1000);
  const pad = (/** @type {number} */ part) => String(part % 60).padStart(2, '0');
  const hours = Math.floor(total / 3600);
  const rest = `${pad(Math.floor(total / 60))}:${pad(total)}`;
  if (hours < 48) return `${hours}:${rest}`;
  return t('daysAndTime', { days: Math.floor(hours / 24), time: `${hours % 24}:${rest}` });
}

/**
 * A length in words, such as "1 h 30 min". Seconds are told only within the last minutes.
 * @param {number} ms
 */
export function formatSpan(ms) {
  const seconds = Math.max(0, Math.round(ms / 1000));
  /** @type {[import('./language.js').TextKey, number][]} */
  const parts = [
    ['spanDays', Math.floor(seconds / 86_400)], ['spanHours', Math.floor(seconds / 3600) % 24],
    ['spanMinutes', Math.floor(seconds / 60) % 60], ['seconds', seconds < 600 ? seconds % 60 : 0],
  ];
  return parts.filter(([, count]) => count > 0).map(([unit, count]) => t(unit, { count })).join(' ')
    || t('seconds', { count: 0 });
}

/** @type {string | undefined} by default the browser's own */
export let timeZone;

/** @param {string} zone is passed over if the browser does not know it */
export function useTimeZone(zone) {
  try {
    timeZone = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  } catch {
    timeZone = undefined;
  }
}

/**
 * The time of day, with the date unless it is today's.
 * @param {string} time
 */
export function formatTime(time) {
  const date = new Date(time);
  const dayOf = (/** @type {Date} */ moment) => moment.toLocaleDateString('en', { timeZone });
  const isToday = dayOf(date) === dayOf(new Date(serverNow()));
  return date.toLocaleString(language, {
    timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23',
    ...(isToday ? {} : { month: 'short', day: 'numeric' }),
  });
}

/** @param {number} score */
export const formatScore = (score) => String(Math.round(score * 100) / 100);

/** @type {(score: number, maximum: number) => string} */
export const formatShare = (score, maximum) => maximum === 0 && score !== 0
  ? formatScore(score)
  : `${formatScore(score)} / ${formatScore(maximum)}`;

/** @param {number} ms */
export const formatCpu = (ms) =>
  t('milliseconds', { count: ms < 10 ? ms.toFixed(1) : Math.round(ms) });

/** @param {number} kib */
export const formatMemory = (kib) => `${(kib / 1024).toFixed(1)} MiB`;

/** @param {number} bytes */
export function formatSize(bytes) {
  const power = [3, 2, 1].find((each) => bytes >= 1024 ** each);
  return power
    ? `${(bytes / 1024 ** power).toFixed(1)} ${['KiB', 'MiB', 'GiB'][power - 1]}`
    : t('byteCount', { count: bytes });
}

/** @type {Record<number, import('./language.js').TextKey | undefined>} */
const REFUSALS = {
  400: 'refusedInvalid', 401: 'refusedLogin', 403: 'refusedForbidden', 404: 'refusedMissing',
  409: 'refusedConflict', 413: 'refusedTooLarge', 429: 'refusedTooOften', 503: 'refusedUnavailable',
};

/**
 * The server speaks English, so a reason with no translation follows that of its status.
 * @param {unknown} error
 */
export function formatError(error) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  if (!error.status) return t('noReply');
  const summary = t(REFUSALS[error.status] ?? 'refusedOther');
  if (!error.message) return summary;
  if (language === 'zh') return refusalInChinese(error.message) ?? `${summary}（${error.message}）`;
  // Only a plain word is capitalized: the message may begin with a file's name.
  return error.message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

/** @param {number} points */
export const formatSigned = (points) =>
  `${points < 0 ? '−' : '+'}${formatScore(Math.abs(points))}`;
