// The assignments, and how much of each is left to mark.

import { get } from '../../core/api.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { empty, pageHead, table, tag } from '../../widgets/layout.js';
import { insightsAddress, markingAddress } from '../links.js';
import { readingPage } from '../reading.js';
import { formatCourseTime, msUntil, zoneNote } from '../times.js';
import { unsavedNotice } from './drafts.js';
import { countAt, readClass } from './progress.js';

// Counting reads a whole class's work, so further assignments are counted on request.
const MOST_COUNTED = 6;

/** @param {Assignment} assignment */
const hasOpened = ({ opens }) => !opens || msUntil(opens) <= 0;

/**
 * First what has fallen due, the latest first; then what is coming, and the practice.
 * @param {Assignment[]} assignments by deadline
 */
function byUrgency(assignments) {
  const past = assignments.filter(({ due }) => due && msUntil(due) <= 0).reverse();
  return [...past, ...assignments.filter((each) => !past.includes(each))];
}

/** @param {Visit} visit */
export function markingHome({ signal }) {
  /** @type {Map<string, string>} */
  const progress = new Map();

  /** @param {Assignment} assignment */
  async function count({ id }) {
    const rows = await readClass(id);
    progress.set(id, t('mkProgress', {
      todo: countAt(rows, 'todo'), done: countAt(rows, 'done'), absent: countAt(rows, 'absent'),
    }));
  }

  async function read() {
    const assignments = byUrgency(await get('~/assignments'));
    await Promise.all(assignments
      .filter((each) => hasOpened(each) && !each.released && !each.practice)
      .slice(0, MOST_COUNTED).map(count));
    return assignments;
  }

  return readingPage(signal, read, (assignments, refresh) => [
    pageHead(t('mkMarking')),
    unsavedNotice(),
    assignments.length === 0
      ? empty(t('mkNoAssignments'))
      : table(assignments, ({ id }) => id, [
          {
            title: t('mkAssignment'),
            class: 'name',
            cell: ({ id, title, released }) =>
              [h('a', { href: markingAddress(id) }, title), released && tag(t('mkReleased'))],
          },
          { title: t('mkDue'), cell: ({ due }) => due ? formatCourseTime(due) : t('mkPractice') },
          {
            title: t('mkMarking'),
            cell: (each) => hasOpened(each)
              ? progress.get(each.id) ?? button(t('mkCount'), () => count(each).then(refresh))
              : h('span', { class: 'muted' }, t('mkNotOpen')),
          },
          {
            title: t('mkInsights'),
            class: 'wide-only',
            cell: ({ id }) => h('a', { href: insightsAddress(id) }, t('mkInsights')),
          },
        ]),
    h('small', {}, zoneNote()),
  ], () => Infinity);
}
