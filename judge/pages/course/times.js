// Times are shown as the course's clocks show them, wherever the browser is.

import { serverNow } from '../core/session.js';
import { timeZone } from '../text/format.js';
import { language, t } from '../text/language.js';
import { course } from './course.js';

const HALF_A_YEAR_MS = 180 * 24 * 3_600_000;

/**
 * Such as "Mon, Mar 1, 18:00", with the year if that could be in doubt.
 * @param {string} time from the API
 * @param {{seconds?: boolean}} [options]
 */
export function formatCourseTime(time, { seconds = false } = {}) {
  // A time with an offset has the digits that the server goes by, whatever this browser knows.
  const isLocal = !time.endsWith('Z');
  const shown = new Date(isLocal ? `${time.slice(0, 19)}Z` : time);
  const isNear = Math.abs(msUntil(time)) < HALF_A_YEAR_MS;
  return shown.toLocaleString(language, {
    timeZone: isLocal ? 'UTC' : timeZone,
    year: isNear ? undefined : 'numeric', month: 'short', day: 'numeric',
    weekday: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23',
    second: seconds ? '2-digit' : undefined,
  });
}

/** The zone's name in the reader's language, if the browser knows it. */
function zoneName() {
  if (/^(Etc\/)?(UTC|GMT)$/.test(course.timezone)) return 'UTC';
  try {
    return new Intl.DateTimeFormat(language,
      { timeZone: course.timezone, timeZoneName: 'longGeneric' }).formatToParts(serverNow())
      .find(({ type }) => type === 'timeZoneName')?.value ?? course.timezone;
  } catch {
    return course.timezone;
  }
}

/** A sentence for each page that shows times. */
export const zoneNote = () => t('timesAreIn', { zone: zoneName() });

/** @param {string} time */
export const msUntil = (time) => Date.parse(time) - serverNow();

/** @param {string | null} time */
export const hasPassed = (time) => time !== null && msUntil(time) < 0;
