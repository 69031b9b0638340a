// What a mark in the gradebook is, besides its number. Each has a shape of its own.

import { get } from '../../core/api.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { markText } from '../marking/names.js';

const SIGNS = { missing: '–', pending: '…', late: '◷', unreleased: '✎' };
export const SIGN_NAMES = /** @type {(keyof SIGNS)[]} */ (Object.keys(SIGNS));

/** @type {() => Promise<[TermGradebook, Assignment[]]>} */
export const readGradebook = () => Promise.all([get('~/gradebook'), get('~/assignments')]);

/** @type {(row: GradebookRow, assignmentId: string) => (keyof SIGNS)[]} */
export const signsOf = (row, assignmentId) =>
  SIGN_NAMES.filter((name) => row[name].includes(assignmentId));

/** @param {keyof SIGNS} name */
export const sign = (name) =>
  h('span', { class: `mark-sign ${name}`, 'aria-hidden': 'true' }, SIGNS[name]);

/** @param {keyof SIGNS} name */
export const signInWords = (name) => h('span', {}, sign(name), ' ', t(`tcSign_${name}`));

/**
 * Empty where a sign stands in its place.
 * @type {(row: GradebookRow, assignmentId: string) => string}
 */
export function markFigure({ marks, missing }, assignmentId) {
  const mark = marks[assignmentId];
  return mark === null || missing.includes(assignmentId) ? '' : markText(mark);
}
