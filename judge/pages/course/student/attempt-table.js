import { problemName } from '../../core/contest.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { table } from '../../widgets/layout.js';
import { attemptOutcome, lateTag } from '../attempts.js';
import { formatCourseTime } from '../times.js';

export const countsTag = () => h('span', { class: 'tag counts' }, `★ ${t('stCounts')}`);

/** @type {(work: Work | null, attempt: Attempt) => boolean} */
export const counts = (work, { id }) =>
  Boolean(work?.problems.some((each) => each.counted_id === id));

/**
 * The newest is first.
 * @param {Attempt[]} attempts
 * @param {Work | null} work
 * @param {Problem[]} [problems] if the attempts may be at several
 */
export function attemptTable(attempts, work, problems) {
  /** @param {string} id */
  function nameOf(id) {
    const problem = problems?.find((each) => each.id === id);
    return problem ? problemName(problem) : t('stRemovedProblem', { id });
  }
  const newestFirst = [...attempts].sort((a, b) =>
    Date.parse(b.time) - Date.parse(a.time) || Number(b.id) - Number(a.id));
  return table(newestFirst, ({ id }) => id, [
    {
      title: t('number'), class: 'opener',
      cell: ({ id }) => h('a', { href: `#/submissions/${id}` }, `#${id}`),
    },
    {
      title: t(problems ? 'stProblemAndTime' : 'time'),
      cell: ({ problem_id: id, time, student_id: studentId, name }) => [
        problems && h('div', { class: 'verbatim' }, nameOf(id)),
        h('small', {}, formatCourseTime(time), !studentId && ` · ${name}`),
      ],
    },
    {
      title: t('result'),
      cell: (attempt) => h('span', { class: 'attempt-outcome' },
        attemptOutcome(attempt), lateTag(attempt.late_s), counts(work, attempt) && countsTag(),
        Boolean(attempt.comments) && h('span', { class: 'tag' },
          t('stCommentCount', { count: attempt.comments ?? 0 }))),
    },
  ]);
}
