import { isDisqualified, phase } from '../core/contest.js';
import { role } from '../core/session.js';
import { applyEvent, store } from '../core/store.js';
import { t } from '../text/language.js';
import { button } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { notice } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { submissionsAreClosed, submittingNotice } from './practice.js';
import { askToPrint } from './prints.js';

/**
 * @param {AbortSignal} signal
 * @returns {import('./workbench.js').Desk}
 */
export function contestDesk(signal) {
  const isTeam = role() === 'team';
  return {
    title: t(isTeam ? 'yourSolution' : 'jurySolution'),
    notices: isTeam ? live(signal, h('div'), submittingNotice) : h('small', {}, t('jurySubmits')),
    fields: {},
    buttons(printable) {
      const disabled = submissionsAreClosed() || isDisqualified();
      const mayPrint = isTeam && store.contest.printing && phase() !== 'ended';
      return [
        h('button', { class: 'primary', disabled }, t('submit')),
        mayPrint
        && button(t('askToPrint'), async () => askToPrint(await printable()), { disabled }),
      ];
    },
    received(/** @type {Submission} */ submission) {
      // The feed may already have brought something newer.
      const { id } = submission;
      if (!store.submissions.has(id)) applyEvent({ type: 'submissions', id, data: submission });
    },
    receipt: (id) => notice('good', h('a', { href: `#/submissions/${id}` }, t('received', { id }))),
  };
}
