// Others' marks and code, where the teacher shares them.

import { get } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { formatShare } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { card, empty, paged, pageHead, table, tag } from '../../widgets/layout.js';
import { assignmentAddress, assignmentRoute } from '../links.js';
import { readingPage } from '../reading.js';
import { hasPassed } from '../times.js';

const PAGE_ROWS = 50;

/**
 * @typedef {{name: string, own: boolean, mark: number | null, counted_ids: Record<string, string>}}
 *   Classmate
 * @typedef {{marks: boolean, code: boolean, students: Classmate[]}} Classmates
 */

/** @param {import('./work.js').Worked} worked */
export function sharingCard({ assignment: { id, share_marks: marks, share_code: code }, work }) {
  const seesMarks = marks && !work.withheld;
  const seesCode = code && (!work.due || hasPassed(work.due));
  return (marks || code) && card(t('stClassmates'),
    marks && h('p', {}, t(seesMarks ? 'stMarksAreShared' : 'stMarksWillBeShared')),
    code && h('p', {}, t(seesCode ? 'stCodeIsShared' : 'stCodeWillBeShared')),
    (seesMarks || seesCode)
    && h('a', { href: `${assignmentAddress(id)}?show=classmates` }, t('stSeeClassmates')));
}

/**
 * @param {Assignment} assignment
 * @param {Classmates} shared
 * @param {Classmate[]} rows
 */
const classmateTable = ({ problems, max_mark: most }, { marks, code }, rows) =>
  table(rows, ({ name }) => name, [
    {
      title: t('stName'), class: 'name',
      cell: ({ name, own }) => [h('bdi', {}, name), own && tag(t('stYou'))],
    },
    code && {
      title: t('source'),
      cell: ({ counted_ids: ids }) => h('span', { class: 'row' }, problems.map((problem) =>
        Object.hasOwn(ids, problem.id)
        && h('a', { href: `#/submissions/${ids[problem.id]}` }, problemName(problem)))),
    },
    marks && {
      title: t('stMark'), class: 'numeric',
      cell: ({ mark }) => mark === null ? t('stPending') : formatShare(mark, most),
    },
  ]);

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function classmatesPage(id, signal) {
  /** @type {Promise<[Assignment, Classmates]> | undefined} */
  let reading;
  let page = 0;
  // Once, since the server works out the whole class's marks for it.
  const read = () => reading ??= Promise.all([
    get(assignmentRoute(id)), get(`${assignmentRoute(id)}/classmates`),
  ]).catch((error) => {
    reading = undefined;
    throw error;
  });
  return readingPage(signal, read, ([assignment, shared], redraw) => {
    const ranked = [...shared.students].sort((a, b) => (b.mark ?? -1) - (a.mark ?? -1));
    const { shown, pager } = paged(ranked, PAGE_ROWS, page, (wanted) => {
      page = wanted;
      redraw();
    });
    return [
      h('a', { class: 'way-back', href: assignmentAddress(id) }, assignment.title),
      pageHead(t('stClassmates')),
      shown.length > 0 ? classmateTable(assignment, shared, shown) : empty(t('stNobodyYet')),
      pager,
      h('small', {}, t('stOnlyStarted')),
    ];
  }, () => Infinity);
}
