import { post } from '../core/api.js';
import { problems, problemTitle } from '../core/contest.js';
import { role } from '../core/session.js';
import { draftKey, recall } from '../core/storage.js';
import { applyEvent, notify, store } from '../core/store.js';
import { t } from '../text/language.js';
import { button, clearDraft, draftArea, field, form, options } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { card } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { toast } from '../widgets/toast.js';
import { isUnanswered } from './threads.js';

const TEXT_AREA = { name: 'text', required: true, maxlength: 8000 };
const LONGEST_QUOTE = 1000;

/** @param {Partial<Clarification>} message */
async function send(message) {
  const data = await post('~/clarifications', message);
  applyEvent({ type: 'clarifications', id: data.id, data });
  toast(t('sent'));
}

/** @param {AbortSignal} signal */
export function newMessageCard(signal) {
  const isJury = role() === 'jury';
  /** @type {(name: string, choices: () => string[][]) => Element} */
  const choice = (name, choices) => live(signal, h('select', { name }), () => options(choices()));

  return card(t(isJury ? 'makeAnnouncement' : 'askJury'), form(
    async ({ text, problem, team }, element) => {
      await send({ text, problem_id: problem || undefined, to_team_id: team || undefined });
      clearDraft('message', element);
    },
    isJury && field(t('recipient'), choice('team', () =>
      [['', t('everyone')], ...[...store.teams.values()].map(({ id, name }) => [id, name])])),
    field(t('about'), choice('problem', () =>
      [['', t('general')], ...problems().map(({ id }) => [id, problemTitle(id)])])),
    field(t(isJury ? 'message' : 'question'), draftArea('message', { ...TEXT_AREA, rows: 5 })),
    h('button', { class: 'primary' }, t('send'))));
}

/** @type {Set<string>} answered questions that the jury is answering again */
const reopened = new Set();

/**
 * The other teams cannot see the question, so a broadcast answer quotes it.
 * @param {string} question
 */
function quote(question) {
  const letters = [...question.trim()];
  const cut = letters.length > LONGEST_QUOTE ? '…' : '';
  return (letters.slice(0, LONGEST_QUOTE).join('') + cut).replace(/^/gm, '> ');
}

/** @param {import('./threads.js').Thread} thread */
export function answerControls(thread) {
  const { id, text: question, from_team_id: teamId, problem_id: problemId } = thread.first;
  const draftName = `answer/${id}`;
  // A draft keeps the form open, even if another member of the jury answers first.
  if (!isUnanswered(thread) && !reopened.has(id) && !recall(draftKey(draftName), '')) {
    return h('div', {}, button(t('answerAgain'), () => {
      reopened.add(id);
      notify();
    }));
  }
  return form(
    async ({ text, action }, element) => {
      await send({
        reply_to_id: id,
        problem_id: problemId ?? undefined,
        ...(action === 'broadcast'
          ? { text: `${quote(question)}\n\n${text}` }
          : { text, to_team_id: teamId }),
      });
      reopened.delete(id);
      clearDraft(draftName, element);
    },
    field(t('answer'), draftArea(draftName, { ...TEXT_AREA, rows: 2 })),
    h('div', { class: 'row' },
      h('button', { class: 'primary' }, t('answerTeam')),
      h('button', { 'data-action': 'broadcast' }, t('answerEveryone'))));
}
