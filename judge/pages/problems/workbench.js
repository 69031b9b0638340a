// Submitting a program, and trying it first.

import { ApiError } from '../core/api.js';
import { fingerprint, postOnce } from '../core/once.js';
import { draftKey, recall, remember } from '../core/storage.js';
import { t } from '../text/language.js';
import { form } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { card } from '../widgets/layout.js';
import { live, patch } from '../widgets/live.js';
import { sourcePicker } from './source-picker.js';
import { trialPanel } from './trial.js';

/**
 * Where a program is handed in: a contest, or a course's assignment.
 * @typedef {object} Desk
 * @property {string} title
 * @property {Child} notices
 * @property {Record<string, string>} fields sent with the program
 * @property {(printable: () => Promise<File[]>) => Child} buttons
 * @property {() => Promise<boolean>} [agrees] the last question before it is sent
 * @property {(submission: any) => void} received
 * @property {(id: string) => Child} receipt
 */

/**
 * @param {Problem} problem
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function workbench(problem, desk, signal) {
  const picker = sourcePicker(problem, signal);
  const trial = trialPanel(problem.id, picker.read, signal);
  const receipt = h('div', { role: 'status' });
  const subject = [problem.id, ...Object.values(desk.fields)].join('/');
  const lastSentKey = draftKey(`sent/${subject}`);
  let receivedId = '';
  const drawReceipt = () => receivedId && desk.receipt(receivedId);
  let inputs = 0;

  /** @param {FormData} body an output-only problem's; what a zip holds is not known */
  function agreesToGaps(body) {
    const files = /** @type {File[]} */ (body.getAll('code[]'));
    return files.length >= inputs || files.some(({ name }) => /\.zip$/i.test(name))
      || confirmed(t('submitAnyway'), t('tooFewOutputs', { inputs, files: files.length }));
  }

  async function submit() {
    const body = await picker.read();
    for (const [name, value] of Object.entries(desk.fields)) body.set(name, value);
    if (!await agreesToGaps(body)) return;
    const content = await fingerprint(body);
    const isRepeat = content === recall(lastSentKey, '');
    if (isRepeat && !await confirmed(t('submitAgain'), t('sameAsLast'))) return;
    if (desk.agrees && !await desk.agrees()) return;
    receivedId = '';
    patch(receipt, null);
    // Until there is a receipt, pressing again is no repeat.
    remember(lastSentKey, '');
    /** @type {{id: string}} */
    const submission = await postOnce('~/submissions', body, subject).catch((error) => {
      throw error instanceof ApiError && !error.status ? new Error(t('noReceipt')) : error;
    });
    remember(lastSentKey, content);
    picker.sent();
    desk.received(submission);
    receivedId = submission.id;
    patch(receipt, drawReceipt());
  }

  const element = card(desk.title, desk.notices,
    form(submit, picker.element,
      live(signal, h('div', { class: 'row sending' }), () => desk.buttons(picker.printable))),
    live(signal, receipt, drawReceipt),
    !problem.output_only && trial.element);
  element.tabIndex = -1;

  /** @param {Statement} statement */
  function adaptTo(statement) {
    inputs = statement.downloads.find(({ kind }) => kind === 'inputs')?.files.length ?? 0;
    trial.adaptTo(statement);
  }

  return { element, focus: () => element.focus(), adaptTo };
}
