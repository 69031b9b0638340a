// Asking about a mark, in private.

import { postOnce } from '../../core/once.js';
import { viewedStudentId } from '../../core/session.js';
import { accountKey, recall, remember } from '../../core/storage.js';
import { t } from '../../text/language.js';
import { clearDraft, draftArea, field, form } from '../../widgets/controls.js';
import { classes, h } from '../../widgets/dom.js';
import { formatCourseTime } from '../times.js';

/** @param {QuestionThread} thread */
const readKey = (thread) => accountKey(`read/${thread.student_id}/${thread.assignment_id}`);

/** @param {QuestionThread} thread */
const lastReplyId = ({ messages }) => messages.filter(({ from }) => from !== 'student').at(-1)?.id;

/** @param {QuestionThread} thread */
export const hasUnreadReply = (thread) =>
  (lastReplyId(thread) ?? '') !== recall(readKey(thread), '');

/** @param {QuestionThread['messages'][number]} message */
const messageItem = ({ id, from, text, time }) =>
  h('div', { class: classes('message', from !== 'student' && 'from-jury'), 'data-key': id },
    h('small', {}, `${t(from === 'student' ? 'stYou' : 'stStaff')} · ${formatCourseTime(time)}`),
    h('p', {}, text));

/**
 * @param {string} assignmentId
 * @param {QuestionThread | undefined} thread
 * @param {(thread: QuestionThread) => void} asked
 */
export function questionsCard(assignmentId, thread, asked) {
  const draftName = `question/${assignmentId}`;
  const disabled = Boolean(viewedStudentId());
  if (thread) remember(readKey(thread), lastReplyId(thread) ?? '');

  /**
   * @param {Record<string, string>} values
   * @param {HTMLFormElement} element
   */
  async function ask({ text }, element) {
    const sent = await postOnce('~/questions', { assignment_id: assignmentId, text }, assignmentId);
    clearDraft(draftName, element);
    asked(sent);
  }

  return h('section', { class: 'card stack questions', tabindex: -1 },
    h('h2', {}, t('stAskAboutMark')),
    thread?.messages.map(messageItem),
    h('p', { class: 'muted', role: 'status' }, thread?.open && t('stAwaitingReply')),
    form(ask,
      field(t('stYourQuestion'),
        draftArea(draftName, { name: 'text', rows: 3, required: true, disabled })),
      h('div', { class: 'row' },
        h('button', { disabled }, t('stSend')), h('small', {}, t('stQuestionIsPrivate')))));
}

export const goToQuestions = () =>
  /** @type {HTMLElement | null} */ (document.querySelector('.card.questions'))?.focus();
