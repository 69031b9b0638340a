// Students' questions: those that wait, and one thread with its reply.

import { get, update } from '../../core/api.js';
import { postOnce } from '../../core/once.js';
import { draftKey, recall } from '../../core/storage.js';
import { notify } from '../../core/store.js';
import { poll } from '../../core/timers.js';
import { t } from '../../text/language.js';
import { button, clearDraft, draftArea, form } from '../../widgets/controls.js';
import { classes, h } from '../../widgets/dom.js';
import { formatCourseTime } from '../times.js';

const PAUSE_MS = 20_000;

/** @type {QuestionThread[]} */
let open = [];
let recount = () => {};

export function watchQuestions() {
  recount = poll(undefined, PAUSE_MS, async () => {
    open = await get('~/questions?open=true');
    notify();
  });
}

export const openQuestionCount = () => open.length;

/** @param {QuestionThread[]} threads all of them, just read */
export function countQuestions(threads) {
  open = threads.filter((thread) => thread.open);
}

/** @type {(assignmentId: string, studentId: string) => boolean} */
export const hasOpenQuestion = (assignmentId, studentId) =>
  open.some((thread) => thread.assignment_id === assignmentId && thread.student_id === studentId);

/** @param {QuestionThread} thread */
export const threadKey = (thread) => `reply/${thread.assignment_id}/${thread.student_id}`;

/** @param {QuestionThread} thread */
export const hasUnsentReply = (thread) => recall(draftKey(threadKey(thread)), '').trim() !== '';

/**
 * @param {QuestionThread} thread
 * @param {() => void} changed
 */
export function threadView(thread, changed) {
  const { assignment_id: assignmentId, student_id: studentId, name, messages } = thread;
  const last = messages[messages.length - 1];

  /** @type {(values: Record<string, string>, element: HTMLFormElement) => Promise<void>} */
  async function reply({ text }, element) {
    await postOnce('~/questions', { assignment_id: assignmentId, student_id: studentId, text },
      threadKey(thread));
    if (element.querySelector('textarea')?.value === text) clearDraft(threadKey(thread), element);
    recount();
    changed();
  }

  async function toggle() {
    await update(`~/questions/${last.id}`, { answered: thread.open });
    recount();
    changed();
  }

  const label = t('mkReplyTo', { name });
  return [
    messages.map(({ id, from, text, time }) =>
      h('div', { class: classes('message', from === 'staff' && 'from-jury'), 'data-key': id },
        h('small', {}, h('bdi', {}, from === 'staff' ? t('mkFromStaff') : name),
          ` · ${formatCourseTime(time)}`),
        h('p', {}, text))),
    form(reply,
      draftArea(threadKey(thread),
        { name: 'text', rows: 2, required: true, 'aria-label': label, placeholder: label }),
      h('div', { class: 'row' },
        h('button', { class: 'primary', 'data-shortcut': 'save' }, t('mkSendReply')),
        last.from === 'student' && button(t(thread.open ? 'mkNeedsNoReply' : 'mkReopen'), toggle))),
  ];
}
