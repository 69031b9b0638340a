// How a mark works out, and how it came to be.

import { formatShare, formatSigned } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { notice } from '../../widgets/layout.js';
import { formatCourseTime } from '../times.js';
import { pointsFor, readAdjustment, withinItem } from './fields.js';
import { markText } from './names.js';

/**
 * @param {Assignment} assignment
 * @param {Work} work
 * @param {import('./sheet.js').Sheet} sheet
 */
export function working({ rubric, max_mark: most }, { earned, automatic, mark, pending }, sheet) {
  const given = rubric.flatMap((item) => {
    const points = pointsFor(item, sheet.mine);
    return points === null ? [] : withinItem(item, points);
  });
  const byRubric = given.reduce((sum, points) => sum + points, 0);
  const typed = sheet.mine.adjustment.trim();
  const adjustment = readAdjustment(typed);
  const before = Math.max(0, (automatic ?? NaN) + byRubric);
  const foreseen = typed ? adjustment?.apply(before) ?? NaN : before;
  const total = sheet.isChanged ? foreseen : mark ?? NaN;
  // The server's `doubt` says the same, but only of what has been saved.
  const mayLackPlus = adjustment?.isOutright && total > 0 && total < Math.min(before / 2, most / 5);
  const penalty = (automatic ?? 0) - (earned ?? 0);

  /** @type {(title: string, value: string) => Node} */
  const step = (title, value) => h('div', {}, h('dt', {}, title), h('dd', {}, value));
  return [
    h('dl', { class: 'working' },
      step(t('mkFromTests'), markText(earned)),
      automatic !== null && penalty < 0 && step(t('mkLatePenalty'), formatSigned(penalty)),
      rubric.length > 0 && step(t('mkRubricGiven', { count: given.length, total: rubric.length }),
        Number.isNaN(byRubric) ? '?' : formatSigned(byRubric)),
      typed && step(t(adjustment?.isOutright ? 'mkReplacedBy' : 'mkField_adjustment'), typed),
      step(t(sheet.isChanged ? 'mkMarkOnceSaved' : 'mkMark'),
        Number.isNaN(total) ? '…' : formatShare(total, most))),
    pending && notice('info', t('mkPending')),
    total > most + 0.005 && notice('warn', t('mkOverFull')),
    mayLackPlus && notice('warn', t('mkMeantPlus', { typed })),
  ];
}

/** @param {MarkChange[]} history */
export const historyCard = (history) => history.length > 0
  && h('details', { class: 'card mark-history', 'data-key': 'history' },
    h('summary', {}, t('mkHistory')),
    h('ol', {}, history.map(({ time, cause, by, submission_id: id, before, after }) => h('li', {},
      h('span', {}, t(`mkCause_${cause}`, { id: id ?? '' }),
        h('small', { class: 'remark' }, [formatCourseTime(time), by].filter(Boolean).join(' · '))),
      h('b', {}, before !== null && `${markText(before)} → `, markText(after))))));
