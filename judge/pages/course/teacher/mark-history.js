// How one student's mark in one assignment came to be what it is.

import { get } from '../../core/api.js';
import { sentence } from '../../jury/sentence.js';
import { submissionLink } from '../../submissions/table.js';
import { t } from '../../text/language.js';
import { showDialog } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { facts, notice, table } from '../../widgets/layout.js';
import { markingAddress, workRoute } from '../links.js';
import { markText } from '../marking/names.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { help, markMove, markOutOf } from './parts.js';

/**
 * @param {Pick<Assignment, 'id' | 'title' | 'max_mark' | 'released'>} assignment
 * @param {string} studentId
 */
export async function showHistory({ id, title, max_mark: most, released }, studentId) {
  /** @type {FullWork} */
  const { name, earned, automatic, mark, pending, history = [] }
    = await get(workRoute(id, studentId));
  const isByHand = mark !== automatic;
  const answer = await showDialog(`${name} · ${title}`,
    h('div', { class: 'stack mark-changes' },
      facts([
        [t('tcEarned'), markText(automatic === null ? null : earned)],
        automatic !== null && automatic !== earned && [t('tcAfterPenalty'), markText(automatic)],
        [t(isByHand ? 'tcWithMarksByHand' : 'tcTheMark'), markOutOf(mark, most)],
      ]),
      pending && notice('info', t('tcPendingHelp')),
      isByHand && !released && notice('info', t('tcUnreleasedForOne')),
      history.length > 0 ? [historyTable(history), help(zoneNote())] : help(t('tcNoHistory'))),
    [
      h('button', { value: 'open' }, t('tcOpenWork')),
      h('button', { class: 'primary', autofocus: true }, t('done')),
    ]);
  if (answer === 'open') location.hash = markingAddress(id, studentId);
}

/** @param {MarkChange} change */
const causeCell = ({ cause, by, submission_id: id }) => [
  sentence(`tcCause_${cause}`, { submission: id && submissionLink(id) }),
  by && cause !== 'attempt' && [' ', h('small', {}, h('bdi', {}, by))],
];

/** @param {MarkChange[]} history */
const historyTable = (history) => h('div', {
  class: 'short-list',
  // Its links lead to other pages.
  onclick: (/** @type {{target: Element}} */ { target }) =>
    target.closest('a')?.closest('dialog')?.close(),
}, table([...history].reverse(), ({ time }) => time, [
  { title: t('time'), cell: ({ time }) => formatCourseTime(time) },
  { title: t('tcCause'), class: 'name', cell: causeCell },
  {
    title: t('tcTheMark'),
    class: 'numeric',
    cell: ({ before, after }) => before === null ? markText(after) : markMove(before, after),
  },
]));
