import { get } from '../../core/api.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { empty, paged, pageHead } from '../../widgets/layout.js';
import { badge } from '../../widgets/verdict.js';
import { markingAddress } from '../links.js';
import { readingPage } from '../reading.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { countQuestions, hasUnsentReply, threadKey, threadView } from './threads.js';

const PAUSE_MS = 15_000;
const PAGE_THREADS = 30;

/** @param {QuestionThread} thread */
const lastMessage = ({ messages }) => messages[messages.length - 1];

/** @type {(a: QuestionThread, b: QuestionThread) => number} */
const oldestFirst = (a, b) => Number(lastMessage(a).id) - Number(lastMessage(b).id);

/** @param {Visit} visit */
export function questionsPage({ signal }) {
  /** @type {Set<string>} one that is answered during the visit keeps its place */
  const atTop = new Set();
  let pageNumber = 0;

  /** @returns {Promise<[Assignment[], QuestionThread[]]>} */
  const read = () => Promise.all([get('~/assignments'), get('~/questions')]);

  return readingPage(signal, read, ([assignments, threads], refresh) => {
    countQuestions(threads);
    threads.sort(oldestFirst);
    for (const thread of threads) {
      if (thread.open || hasUnsentReply(thread)) atTop.add(threadKey(thread));
    }
    const byKey = new Map(threads.map((thread) => [threadKey(thread), thread]));
    const rest = threads.filter((thread) => !atTop.has(threadKey(thread))).reverse();
    const { shown, pager } = paged(rest, PAGE_THREADS, pageNumber, (page) => {
      pageNumber = page;
      refresh();
    });

    /** @param {QuestionThread} thread */
    function threadCard(thread) {
      const { assignment_id: assignmentId, student_id: studentId, name, open } = thread;
      const title = assignments.find(({ id }) => id === assignmentId)?.title ?? assignmentId;
      const key = threadKey(thread);
      return h('details', { class: 'card thread', 'data-key': key, open: atTop.has(key) },
        h('summary', {}, h('bdi', {}, name), ' ',
          h('small', {}, `${studentId} · ${title} · ${formatCourseTime(lastMessage(thread).time)}`),
          ' ', open ? badge('pending', t('mkWaiting')) : badge('good', t('mkAnswered'))),
        h('div', { class: 'stack' },
          h('p', {}, h('a', { href: markingAddress(assignmentId, studentId) }, t('mkSeeWork'))),
          threadView(thread, refresh)));
    }

    return [
      pageHead(t('mkQuestions')),
      atTop.size === 0 && empty(t('mkNoQuestions')),
      [...atTop].flatMap((key) => byKey.get(key) ?? []).map(threadCard),
      rest.length > 0 && h('h2', {}, t('mkEarlierQuestions')),
      shown.map(threadCard),
      pager,
      threads.length > 0 && h('small', {}, zoneNote()),
    ];
  }, () => PAUSE_MS);
}
