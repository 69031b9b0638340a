// The term's marks, a row for each student.

import { formatScore } from '../../text/format.js';
import { language, t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { empty, pageHead, spokenOnly } from '../../widgets/layout.js';
import { buttonLink, studentAddress } from '../links.js';
import { markText } from '../marking/names.js';
import { readingPage } from '../reading.js';
import { hasPassed } from '../times.js';
import { everyone, Finder } from './finder.js';
import { showHistory } from './mark-history.js';
import { markFigure, readGradebook, sign, SIGN_NAMES, signInWords, signsOf } from './mark-signs.js';
import { help, personText } from './parts.js';

/**
 * @typedef {object} MarkColumn
 * @property {string} key
 * @property {string} title
 * @property {string} [under] the title
 * @property {string} [remark]
 * @property {(row: GradebookRow) => Child} cell
 * @property {(row: GradebookRow) => string | number} rank
 */

/** @typedef {{key: string, isDescending: boolean}} Order */

/** @param {Visit} visit */
export function gradebookPage({ signal, query }) {
  /** @type {Set<string>} */
  let overdue = new Set();
  /** @type {Finder<GradebookRow>} */
  const finder = new Finder([
    everyone(),
    {
      id: 'missing', label: t('tcWithMissing'),
      admits: ({ missing }) => missing.some((id) => overdue.has(id)),
    },
    ...SIGN_NAMES.filter((id) => id !== 'missing').map((id) => ({
      id, label: t(`tcSign_${id}`), admits: (/** @type {GradebookRow} */ row) => row[id].length > 0,
    })),
  ], query.get('show'));
  /** @type {Order} */
  let order = { key: '', isDescending: false };

  /** @type {(rows: GradebookRow[], columns: MarkColumn[]) => Node} */
  function list(rows, columns) {
    /** @param {string} key */
    function sortBy(key) {
      order = { key, isDescending: key === order.key ? !order.isDescending : key !== 'name' };
      list(rows, columns);
      finder.turnTo(0);
    }
    return finder.show(sorted(rows, columns, order),
      (shown) => markTable(shown, columns, order, sortBy));
  }

  return readingPage(signal, readGradebook, ([book, assignments]) => {
    overdue = new Set(book.assignments.filter(({ due }) => hasPassed(due)).map(({ id }) => id));
    const head = pageHead(t('tcGradebook'),
      buttonLink('#/gradebook?do=download', t('tcDownloads'), true));
    if (book.students.length === 0) return [head, empty(t('tcNoStudents'))];
    if (assignments.length === 0) return [head, empty(t('tcNoAssignments'))];
    return [
      head,
      h('p', { class: 'row muted mark-legend' }, SIGN_NAMES.map(signInWords),
        assignments.length > 2 && h('span', { class: 'narrow-only' }, t('tcScrollSideways'))),
      list(book.students, columnsOf(book, assignments.filter(({ practice }) => practice))),
      help(t('tcGradebookHelp')),
    ];
  });
}

/** @type {(rows: GradebookRow[], columns: MarkColumn[], order: Order) => GradebookRow[]} */
function sorted(rows, columns, { key, isDescending }) {
  const rank = columns.find((column) => column.key === key)?.rank;
  if (!rank) return rows;
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...rows].sort((one, other) => {
    const [a, b] = isDescending ? [rank(other), rank(one)] : [rank(one), rank(other)];
    return typeof a === 'number' ? a - Number(b) : compare(a, String(b));
  });
}

/** @type {(book: TermGradebook, banks: Assignment[]) => MarkColumn[]} */
const columnsOf = (book, banks) => [
  {
    key: 'name',
    title: t('tcStudent'),
    cell: ({ id, name }) => h('a', { href: studentAddress(id) }, personText(name, id)),
    rank: ({ name }) => name,
  },
  {
    key: 'total',
    title: t('tcTotal'),
    under: `/ ${formatScore(book.max_total)}`,
    cell: ({ total, pending }) => [
      total !== null && h('b', {}, markText(total)),
      (total === null || pending.length > 0) && [sign('pending'), spokenOnly(t('tcSign_pending'))],
    ],
    rank: ({ total }) => total ?? -1,
  },
  ...book.assignments.map(assignmentColumn),
  ...banks.map(bankColumn),
];

/** @type {(assignment: TermGradebook['assignments'][0]) => MarkColumn} */
const assignmentColumn = (assignment) => ({
  key: `/${assignment.id}`,
  title: assignment.title,
  under: `/ ${formatScore(assignment.max_mark)}`,
  remark: hasPassed(assignment.due) ? '' : t('tcNotDueYet'),
  cell(row) {
    const signs = signsOf(row, assignment.id);
    const meaning = signs.map((name) => t(`tcSign_${name}`)).join(t('clauseSeparator'));
    return button([markFigure(row, assignment.id), signs.map(sign), spokenOnly(` ${meaning}`)],
      () => showHistory(assignment, row.id),
      { title: meaning || null, class: hasPassed(assignment.due) && 'overdue' });
  },
  rank: ({ marks, missing }) => missing.includes(assignment.id) ? -2 : marks[assignment.id] ?? -1,
});

/** @type {(bank: Assignment) => MarkColumn} */
const bankColumn = ({ id, title, problems }) => ({
  key: `/${id}`,
  title,
  under: t('tcSolvedOutOf', { total: problems.length }),
  cell: (row) => h('a', { href: studentAddress(row.id) }, row.solved[id]?.length ?? 0),
  rank: ({ solved }) => solved[id]?.length ?? 0,
});

/**
 * Not the plain list: its headings sort, and each row has one that stays in sight.
 * @param {GradebookRow[]} rows
 * @param {MarkColumn[]} columns
 * @param {Order} order
 * @param {(key: string) => void} sortBy
 */
function markTable(rows, columns, order, sortBy) {
  const [direction, arrow] = order.isDescending ? ['descending', '↓'] : ['ascending', '↑'];
  const [first, ...others] = columns;
  /** @param {MarkColumn} column */
  const heading = ({ key, title, under, remark }) =>
    h('th', { scope: 'col', 'aria-sort': key === order.key && direction },
      button([
        h('bdi', {}, title),
        h('small', {}, under, key === order.key && h('b', { 'aria-hidden': 'true' }, ` ${arrow}`)),
        remark && h('small', {}, remark),
      ], () => sortBy(key), { title }));
  return h('div', { class: 'table-frame gradebook' }, h('table', {},
    h('thead', {}, h('tr', {}, columns.map(heading))),
    h('tbody', {}, rows.map((row) => h('tr', { 'data-key': row.id },
      h('th', { scope: 'row' }, first.cell(row)),
      others.map((column) => h('td', {}, column.cell(row))))))));
}
