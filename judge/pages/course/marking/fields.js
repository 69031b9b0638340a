// A marking as text in a form, and back.

import { t } from '../../text/language.js';

/** @param {string} itemId */
export const itemField = (itemId) => `rubric/${itemId}`;

/** @type {(marking: Marking) => MarkFields} */
export const fieldsOf = ({ rubric, adjustment, feedback, done }) => ({
  ...Object.fromEntries(Object.entries(rubric).map(([id, points]) => [itemField(id), `${points}`])),
  adjustment: adjustment ?? '',
  feedback,
  done: done ? 'yes' : '',
});

/**
 * Takes the forms that a Chinese keyboard gives, and a decimal comma.
 * @param {string} [text]
 */
const tidy = (text = '') => text.normalize('NFKC').replace(/\s/g, '').replace(/[−–]/, '-')
  .replace(/[,。](?=\d{1,2}%?$)/, '.');

/**
 * A deduction needs no minus, which a phone's number pad lacks.
 * @param {RubricItem} item
 * @param {MarkFields} fields
 * @returns {number | null} null for none, and NaN for what is no number
 */
export function pointsFor(item, fields) {
  const text = tidy(fields[itemField(item.id)]);
  if (!text) return null;
  const points = /^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  return item.points < 0 && points > 0 ? -points : points;
}

/** @type {(item: RubricItem, points: number) => number} */
export const withinItem = (item, points) =>
  Math.min(Math.max(points, Math.min(item.points, 0)), Math.max(item.points, 0));

/**
 * What an adjustment does to a mark, to show before it is saved. The server has the last word.
 * @param {string} text
 * @returns {{isOutright: boolean, apply: (mark: number) => number} | null} null for another form
 */
export function readAdjustment(text) {
  const [, sign, digits, percent] = /^([+-]?)(\d*\.?\d+)(%?)$/.exec(tidy(text)) ?? [];
  if (!digits || (percent && !sign)) return null;
  const amount = Number(sign + digits);
  return {
    isOutright: !sign,
    apply: (mark) => sign ? Math.max(0, mark + (percent ? mark * amount / 100 : amount)) : amount,
  };
}

/**
 * The names of the fields in which two markings differ.
 * @type {(rubric: RubricItem[], one: MarkFields, other: MarkFields) => string[]}
 */
export const differences = (rubric, one, other) => [
  ...rubric.filter((item) => !Object.is(pointsFor(item, one), pointsFor(item, other)))
    .map(({ id }) => itemField(id)),
  ...tidy(one.adjustment) === tidy(other.adjustment) ? [] : ['adjustment'],
  ...['feedback', 'done'].filter((name) => one[name].trim() !== other[name].trim()),
];

/** @type {(rubric: RubricItem[], name: string) => string} */
export const fieldTitle = (rubric, name) => rubric.find(({ id }) => itemField(id) === name)?.title
  ?? t(`mkField_${/** @type {'adjustment' | 'feedback' | 'done'} */ (name)}`);

/**
 * The first field that cannot be saved, and why.
 * @type {(rubric: RubricItem[], fields: MarkFields, base: Marking) => [string, string] | null}
 */
export function findFault(rubric, fields, base) {
  for (const item of rubric) {
    const points = pointsFor(item, fields);
    if (points === null || points === base.rubric[item.id]) continue;
    if (withinItem(item, points) !== points) {
      return [itemField(item.id), t('mkItemRange', { title: item.title, points: item.points })];
    }
  }
  const isNew = fields.adjustment.trim() !== (base.adjustment ?? '');
  const isUnread = isNew && fields.adjustment.trim() && !readAdjustment(fields.adjustment);
  return isUnread ? ['adjustment', t('mkBadAdjustment')] : null;
}

/** @type {(rubric: RubricItem[], fields: MarkFields, base: Marking) => object} */
export const toRequest = (rubric, fields, base) => ({
  version: base.version,
  // Points for an item that has left the rubric stay, in case it comes back.
  rubric: {
    ...base.rubric, ...Object.fromEntries(rubric.map((item) => [item.id, pointsFor(item, fields)])),
  },
  adjustment: readAdjustment(fields.adjustment) ? tidy(fields.adjustment) : fields.adjustment,
  feedback: fields.feedback,
  done: Boolean(fields.done),
});
