// A rule for late work, such as 10%/day, in parts and in words.

import { formatScore, formatSpan } from '../../text/format.js';
import { t } from '../../text/language.js';

/**
 * @typedef {object} LateRule
 * @property {string} amount
 * @property {'%' | 'points'} unit
 * @property {string} minutes in a period; 0 for a cost that is paid once
 */

export const [HOUR, DAY, WEEK] = [60, 24 * 60, 7 * 24 * 60];

const PERIODS = /** @type {const} */ ([['day', DAY], ['hour', HOUR], ['week', WEEK]]);

/** @param {string} minutes */
const periodName = (minutes) => PERIODS.find(([, length]) => length === Number(minutes))?.[0];

/** @type {(rule: NonNullable<Assignment['late_rule']>) => LateRule} */
export const readLateRule = ({ amount, percent, period_s: seconds }) =>
  ({ amount: String(amount), unit: percent ? '%' : 'points', minutes: String(seconds / 60) });

/** @param {LateRule} rule */
export function writeLateRule({ amount, unit, minutes }) {
  const period = Number(minutes) > 0 ? `/${periodName(minutes) ?? `${minutes}min`}` : '';
  return `${Number(amount)}${unit}${period}`;
}

/** @param {string} minutes */
export function periodText(minutes) {
  const name = periodName(minutes);
  if (name) return t(`tcPer_${name}`);
  return Number(minutes) > 0
    ? t('tcPerSpan', { span: formatSpan(Number(minutes) * 60_000) })
    : t('tcOnce');
}

/** @param {LateRule} rule */
export const lateRuleText = ({ amount, unit, minutes }) =>
  t(unit === '%' ? 'tcLosesPercent' : 'tcLosesPoints', { amount, period: periodText(minutes) });

/** @type {(rule: LateRule, earned: number) => string} */
export function lateExample({ amount, unit, minutes }, earned) {
  const costOfOne = unit === '%' ? earned * Number(amount) / 100 : Number(amount);
  const left = (/** @type {number} */ begun) =>
    formatScore(Math.max(0, earned - begun * costOfOne));
  const span = (/** @type {number} */ count) => formatSpan(count * Number(minutes) * 60_000);
  return t(Number(minutes) > 0 ? 'tcLateExample' : 'tcFlatExample', {
    earned: formatScore(earned), first: left(1), second: left(2), one: span(1), two: span(2),
  });
}
