// Students see the marks by hand only when the teacher says.

import { get, update } from '../../core/api.js';
import { isAdmin } from '../../core/session.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { card, notice } from '../../widgets/layout.js';
import { assignmentRoute } from '../links.js';
import { hasPassed } from '../times.js';
import { isMarkedEarlier } from './class-work.js';
import { help } from './parts.js';

/** @param {ClassRow[]} rows */
function markingCounts(rows) {
  const markable = rows.filter(({ started, marking }) => started || marking.version);
  return { total: markable.length, done: markable.filter(({ marking }) => marking.done).length };
}

/** @type {(assignment: Assignment, rows: ClassRow[], changed: () => void) => Node} */
export const releaseCard = (assignment, rows, changed) => card(t('tcMarksByHand'),
  h('p', {}, t('tcDoneSoFar', markingCounts(rows))),
  help(t(assignment.released ? 'tcReleasedHelp' : 'tcUnreleasedHelp')),
  isAdmin() && h('div', {}, button(t(assignment.released ? 'tcUnrelease' : 'tcRelease'),
    () => (assignment.released ? takeBack : release)(assignment).then(changed))));

/** @param {Assignment} assignment */
async function release({ id, hide_results: hidesResults }) {
  /** @type {ClassRow[]} read afresh, since the assistants may be marking now */
  const rows = await get(`${assignmentRoute(id)}/work`);
  const { total, done } = markingCounts(rows);
  const stale = rows.filter(isMarkedEarlier).length;
  const early = rows.filter(({ due }) => due && !hasPassed(due)).length;
  const agrees = await confirmed(t('tcRelease'), t('tcConfirmRelease'),
    done < total && notice('warn', t('tcSomeNotDone', { count: total - done, total })),
    stale > 0 && notice('warn', t('tcSomeMarkedEarlier', { count: stale })),
    early > 0
    && notice('warn', t(hidesResults ? 'tcSomeNotDueHidden' : 'tcSomeNotDue', { count: early })));
  if (agrees) await update(assignmentRoute(id), { released: true });
}

/** @param {Assignment} assignment */
async function takeBack({ id }) {
  if (await confirmed(t('tcUnrelease'), t('tcConfirmUnrelease')))
    await update(assignmentRoute(id), { released: false });
}
