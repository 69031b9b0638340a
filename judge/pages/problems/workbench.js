// Submitting a program, and trying it first.

import { ApiError, post } from '../core/api.js';
import { isDisqualified } from '../core/contest.js';
import { role } from '../core/session.js';
import { applyEvent, store } from '../core/store.js';
import { t } from '../text/language.js';
import { form } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { card, notice } from '../widgets/layout.js';
import { live, patch } from '../widgets/live.js';
import { practiceNotice, submissionsAreClosed } from './practice.js';
import { sourcePicker } from './source-picker.js';
import { trialPanel } from './trial.js';

/** @type {Map<string, string>} what was last sent to each problem */
const lastSent = new Map();

/** @param {FormData} body */
async function contentOf(body) {
  const parts = [...body.values()].map((part) => part instanceof File ? part.text() : part);
  return JSON.stringify(await Promise.all(parts));
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
export function workbench(problem, signal) {
  const picker = sourcePicker(problem, signal);
  const trial = trialPanel(problem.id, picker.read, signal);
  const receipt = h('div', { role: 'status' });
  const isTeam = role() === 'team';

  async function submit() {
    const body = await picker.read();
    const content = await contentOf(body);
    const isRepeat = content === lastSent.get(problem.id);
    if (isRepeat && !await confirmed(t('submitAgain'), t('sameAsLast'))) return;
    patch(receipt, null);
    /** @type {Submission} */
    const submission = await post('~/submissions', body).catch((error) => {
      throw error instanceof ApiError && !error.status ? new Error(t('noReceipt')) : error;
    });
    lastSent.set(problem.id, content);
    picker.sent();
    // The feed may already have brought something newer.
    const { id } = submission;
    if (!store.submissions.has(id)) applyEvent({ type: 'submissions', id, data: submission });
    patch(receipt, notice('good', h('a', { href: `#/submissions/${id}` }, t('received', { id }))));
  }

  const submitButton = () => h('button',
    { class: 'primary', disabled: submissionsAreClosed() || isDisqualified() }, t('submit'));
  const element = card(t(isTeam ? 'yourSolution' : 'tryProgram'),
    isTeam
      ? [
          live(signal, h('div'), practiceNotice),
          form(submit, picker.element, live(signal, h('div', { class: 'stack' }), submitButton)),
          receipt,
        ]
      : picker.element,
    !problem.output_only && trial.element);
  element.tabIndex = -1;
  element.hidden = !isTeam && problem.output_only;

  return { element, focus: () => element.focus(), adaptTo: trial.adaptTo };
}
