// A class's long list: searched, filtered, and shown a page at a time.

import { language, t } from '../../text/language.js';
import { options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { empty, paged } from '../../widgets/layout.js';
import { patch } from '../../widgets/live.js';
import { counted } from './parts.js';

const PAGE_SIZE = 50;

/**
 * @template Row
 * @typedef {{id: string, label: string, admits: (row: Row) => boolean}} RowFilter
 */

/**
 * @typedef {object} Findable
 * @property {string} name
 * @property {string} [id]
 * @property {string} [student_id]
 * @property {string | null} [section]
 * @property {string | null} [email]
 */

/** @type {(row: Findable, words: string[]) => boolean} */
function mentions({ name, id, student_id: studentId, email }, words) {
  const text = [name, id, studentId, email].join('\n').toLowerCase();
  return words.every((word) => text.includes(word));
}

/** @template {Findable} Row */
export class Finder {
  /** @type {Row[]} */
  #rows = [];
  /** @type {(shown: Row[], found: Row[]) => Child} */
  #draw = () => null;
  #filters;
  #filterId;
  #section = '';
  #search = '';
  #page = 0;
  #element = h('div', { class: 'stack finder', 'data-unmanaged': true });

  /**
   * @param {RowFilter<Row>[]} filters the first is the usual one
   * @param {string | null} [filterId]
   */
  constructor(filters, filterId) {
    this.#filters = filters;
    this.#filterId = filterId;
  }

  /**
   * Gives the same element each time, so what was searched for outlasts a reading.
   * @param {Row[]} rows
   * @param {(shown: Row[], found: Row[]) => Child} draw
   */
  show(rows, draw) {
    this.#rows = rows;
    this.#draw = draw;
    this.turnTo(this.#page);
    return this.#element;
  }

  /** @param {number} page */
  turnTo(page) {
    this.#page = page;
    const filter = this.#filters.find(({ id }) => id === this.#filterId) ?? this.#filters[0];
    const words = this.#search.toLowerCase().split(/\s+/);
    const sections = [...new Set(this.#rows.flatMap(({ section }) => section || []))]
      .sort(new Intl.Collator(language, { numeric: true }).compare);
    if (!sections.includes(this.#section)) this.#section = '';
    const near = this.#rows.filter((row) =>
      (!this.#section || row.section === this.#section) && mentions(row, words));
    const found = near.filter(filter.admits);
    const { shown, pager } = paged(found, PAGE_SIZE, page, (wanted) => this.turnTo(wanted));
    patch(this.#element, [
      h('div', { class: 'finder-tools row' },
        this.#searchBox(), this.#filterMenu(near, filter.id), this.#sectionMenu(sections), pager),
      shown.length > 0 ? this.#draw(shown, found) : empty(t('tcNobodyFound')),
    ]);
  }

  /** @type {(keep: (value: string) => void) => (event: {target: HTMLInputElement}) => void} */
  #narrowing = (keep) => ({ target }) => {
    keep(target.value);
    this.turnTo(0);
  };

  #searchBox() {
    return h('input', {
      type: 'search', 'aria-label': t('tcFindStudent'), placeholder: t('tcFindStudent'),
      oninput: this.#narrowing((value) => {
        this.#search = value;
      }),
    });
  }

  /** @type {(rows: Row[], chosenId: string) => Child} */
  #filterMenu = (rows, chosenId) => this.#filters.length > 1 && h('select', {
    'data-key': 'filter', 'aria-label': t('tcWhomToShow'),
    onchange: this.#narrowing((value) => {
      this.#filterId = value;
    }),
  }, options(this.#filters.map(({ id, label, admits }) =>
    [id, counted(label, rows.filter(admits).length)]), chosenId));

  /** @type {(sections: string[]) => Child} */
  #sectionMenu = (sections) => sections.length > 0 && h('select', {
    'data-key': 'section', 'aria-label': t('tcSection'),
    onchange: this.#narrowing((value) => {
      this.#section = value;
    }),
  }, options([['', t('tcEverySection')], ...sections.map((each) => [each, each])], this.#section));
}

export const everyone = () => ({ id: '', label: t('tcEveryone'), admits: () => true });
