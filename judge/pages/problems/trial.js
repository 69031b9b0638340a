// Runs a program on the team's own input.

import { get, post } from '../core/api.js';
import { sleep } from '../core/timers.js';
import { formatCpu, formatMemory } from '../text/format.js';
import { t } from '../text/language.js';
import { translateCuts, translateRemark } from '../text/remarks.js';
import { codeBlock, cutBlock } from '../widgets/code.js';
import { draftArea, field, form } from '../widgets/controls.js';
import { conversationLog } from '../widgets/conversation.js';
import { h } from '../widgets/dom.js';
import { patch } from '../widgets/live.js';
import { badge, verdictBadge } from '../widgets/verdict.js';

const POLL_MS = 400;

/**
 * @param {string} problemId
 * @param {() => Promise<FormData>} readSource
 * @param {AbortSignal} signal
 */
export function trialPanel(problemId, readSource, signal) {
  const input = draftArea(`input/${problemId}`,
    { class: 'source', rows: 4, spellcheck: 'false', wrap: 'off' });
  const status = h('div', { role: 'status' });
  const inputField = field(t('yourInput'), input);
  const partner = h('small', { hidden: true });
  const outputs = h('div', { class: 'stack' });

  /** @param {Trial | null} trial */
  function show(trial) {
    patch(status, trial && trialStatus(trial));
    patch(outputs, trial?.status === 'judged' && trialOutputs(trial));
  }

  async function run() {
    const body = await readSource();
    // As a file, since a form would turn the line ends of plain text into CRLF.
    body.set('input', new File([input.value], 'input'));
    try {
      /** @type {Trial} */
      let trial = await post('~/trials', body);
      show(trial);
      while (trial.status !== 'judged' && !signal.aborted) {
        await sleep(POLL_MS);
        trial = await get(`~/trials/${trial.id}`);
        show(trial);
      }
    } catch (error) {
      show(null);
      throw error;
    }
  }

  const element = h('details', { class: 'trial' },
    h('summary', {}, t('runOnInput')),
    h('div', { class: 'stack' },
      form(run, inputField, partner, h('div', { class: 'row' },
        h('button', {}, t('run')), h('small', {}, t('runIsFree')))),
      status, outputs));

  return {
    element,
    /** @param {Statement} statement */
    adaptTo({ samples: [sample], interactive, interactor_in_trials: isJoint }) {
      inputField.firstElementChild?.replaceChildren(t(isJoint ? 'interactorInput' : 'yourInput'));
      partner.textContent = t(isJoint ? 'runHasInteractor' : 'runHasNoInteractor');
      partner.hidden = !interactive;
      const isUntouched = !input.value && document.activeElement !== input;
      if (isUntouched && sample && !sample.cut) input.value = sample.input;
    },
  };
}

/** @param {Trial} trial */
function trialStatus(trial) {
  const { status, verdict, message, cpu_ms: cpu = 0, memory_kib: memory = 0 } = trial;
  if (status !== 'judged') return badge('pending', t(status === 'queued' ? 'queued' : 'running'));
  if (trial.input_refused) {
    return h('div', { class: 'row' },
      badge('neutral', t('inputRefused')), h('span', {}, t('inputRefusedHelp')));
  }
  return h('div', { class: 'row' },
    verdict ? verdictBadge(verdict) : badge('neutral', t('ranToEnd')),
    verdict !== 'CE' && [
      h('small', {}, `${formatCpu(cpu)} · ${formatMemory(memory)}`),
      message && h('span', {}, translateRemark(message)),
    ]);
}

/** @type {(text: string, caption: string) => Node} */
const log = (text, caption) => h('div', { class: 'log' }, codeBlock(translateCuts(text), caption));

/** @param {Trial} trial */
function trialOutputs({ verdict, compile, output = '', output_cut: cut, errors, conversation }) {
  return [
    compile?.log && log(compile.log, t('compilerOutput')),
    conversation !== undefined && conversationLog(conversation),
    verdict !== 'CE' && conversation === undefined
    && (cut ? cutBlock(output, t('output'), t('onlyTheStart')) : codeBlock(output, t('output'))),
    errors && log(errors, t('standardError')),
  ];
}
