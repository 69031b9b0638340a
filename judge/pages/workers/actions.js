// What the jury can do to a worker.

import { update } from '../core/api.js';
import { store } from '../core/store.js';
import { rejudge } from '../jury/rejudgings.js';
import { t } from '../text/language.js';
import { button } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { workerName } from './names.js';

/** @type {WorkerMode[]} */
const MODES = ['drained', 'disabled', 'active'];

/**
 * Every button keeps its place, so a second click cannot undo the first.
 * @param {Machine} machine
 * @param {Fleet} fleet
 * @param {() => void} changed
 */
export function workerActions(machine, { broker }, changed) {
  /** @param {WorkerMode} mode */
  async function setMode(mode) {
    if (mode === machine.mode) return;
    const worker = workerName(machine.name);
    if (mode === 'disabled'
      && !await confirmed(t('setMode_disabled'), t('confirmDisable', { worker }))) return;
    await update(`~/workers/${encodeURIComponent(machine.name)}`, { mode });
    changed();
  }

  return h('div', { class: 'row-actions' },
    broker && MODES.map((mode) => button(t(`setMode_${mode}`), () => setMode(mode),
      { 'aria-disabled': String(mode === machine.mode) })),
    !store.state.finalized && button(t('rejudgeItsWork'), () => rejudgeWork(machine),
      { 'aria-disabled': String(machine.judged === 0) }));
}

/** @param {Machine} machine */
async function rejudgeWork({ name, mode, state, judged }) {
  if (judged === 0) return;
  const mayTakeThem = mode === 'active' && state !== 'gone';
  const doubt = t('confirmRejudgeOnItself', { worker: workerName(name) });
  if (!mayTakeThem || await confirmed(t('rejudgeItsWork'), doubt)) await rejudge({ worker: name });
}

/** @param {Fleet} fleet */
export function actionsExplained({ broker }) {
  /** @type {(term: string, meaning: string) => Node} */
  const line = (term, meaning) => h('div', {}, h('dt', {}, term), h('dd', {}, meaning));
  return h('dl', { class: 'worker-legend' },
    broker && MODES.map((mode) => line(t(`setMode_${mode}`), t(`modeHelp_${mode}`))),
    line(t('rejudgeItsWork'),
      t(store.state.finalized ? 'noRejudgeWhenFinal' : 'rejudgeItsWorkHelp')));
}
