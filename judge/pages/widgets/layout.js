import { t } from '../text/language.js';
import { h } from './dom.js';

/**
 * @param {Child} title
 * @param {Child[]} tools shown opposite it
 */
export const pageHead = (title, ...tools) =>
  h('div', { class: 'page-head' }, h('h1', {}, title), h('div', { class: 'row' }, tools));

/**
 * @param {string} title
 * @param {Child[]} content
 */
export const card = (title, ...content) =>
  h('section', { class: 'card stack', 'data-key': title }, h('h2', {}, title), content);

/**
 * @param {'info' | 'warn' | 'bad' | 'good'} tone
 * @param {Child[]} content
 */
export const notice = (tone, ...content) => h('div', { class: `notice ${tone}` }, content);

/** @type {(key: string, tone: string, ...content: Child[]) => Node} */
export const banner = (key, tone, ...content) =>
  h('p', { class: `banner ${tone}`, role: 'alert', 'data-key': key }, content);

/** @param {string} message */
export const empty = (message) => h('p', { class: 'empty' }, message);

/** @param {string} label */
export const tag = (label) => h('span', { class: 'tag' }, label);

/** @param {Child} text */
export const spokenOnly = (text) => h('span', { class: 'offscreen' }, text);

/** @param {([string, Child] | false)[]} pairs */
export const facts = (pairs) => h('dl', { class: 'facts' }, pairs.map((pair) =>
  pair && h('div', {}, h('dt', {}, pair[0]), h('dd', {}, pair[1]))));

/**
 * @template Row
 * @typedef {{title: string, cell: (row: Row) => Child, class?: string}} Column
 */

/**
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => string} keyOf
 * @param {(Column<Row> | false)[]} columns
 */
export function table(rows, keyOf, columns) {
  const shown = columns.filter((column) => column !== false);
  return h('div', { class: 'table-frame' }, h('table', { class: 'list' },
    h('thead', {}, h('tr', {}, shown.map((column) =>
      h('th', { scope: 'col', class: column.class }, column.title)))),
    h('tbody', {}, rows.map((row) => h('tr', { 'data-key': keyOf(row) }, shown.map((column) =>
      h('td', { class: column.class }, column.cell(row))))))));
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {number} size
 * @param {number} wanted the page, from 0
 * @param {(page: number) => void} turnTo
 */
export function paged(rows, size, wanted, turnTo) {
  const last = Math.max(0, Math.ceil(rows.length / size) - 1);
  const page = Math.min(Math.max(wanted, 0), last);
  const shown = rows.slice(page * size, (page + 1) * size);
  /** @type {(label: string, target: number) => Node} */
  const turner = (label, target) => {
    const exists = target >= 0 && target <= last;
    const onclick = () => exists && turnTo(target);
    return h('button', { 'aria-disabled': String(!exists), onclick }, label);
  };
  const range = { from: page * size + 1, to: page * size + shown.length, total: rows.length };
  const pager = last > 0 && h('nav', { class: 'pager row end', 'aria-label': t('pages') },
    h('span', { class: 'muted', role: 'status' }, t('pageRange', range)),
    turner(t('previousPage'), page - 1), turner(t('nextPage'), page + 1));
  return { shown, pager };
}
