import { durationMs, languageName, teamName } from '../core/contest.js';
import { role } from '../core/session.js';
import { store } from '../core/store.js';
import { formatDuration, formatTime } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { table, tag } from '../widgets/layout.js';
import { outcomeOf } from '../widgets/verdict.js';

/** @param {string} id */
export const submissionLink = (id) =>
  h('a', { href: `#/submissions/${id}`, 'aria-label': t('submissionNumber', { id }) }, `#${id}`);

/**
 * Contest time means nothing for practice, which gets the time of day.
 * @param {Submission} submission
 */
export const submissionTime = ({ practice, time, contest_time: contestTime }) =>
  h('time', { datetime: time, title: formatTime(time) },
    practice ? formatTime(time) : formatDuration(durationMs(contestTime)));

/**
 * A phone has room only for the label.
 * @param {Submission} submission
 */
function problemCell({ problem_id: id }) {
  const problem = store.problems.get(id);
  return problem ? [problem.label, h('span', { class: 'wide-only' }, ` · ${problem.name}`)] : id;
}

/**
 * @param {Submission[]} submissions
 * @param {{brief?: boolean}} [options] brief is for a list of one problem's
 */
export function submissionTable(submissions, { brief = false } = {}) {
  const isJury = role() === 'jury';
  return table(submissions, ({ id }) => id, [
    { title: t('number'), class: 'opener', cell: ({ id }) => submissionLink(id) },
    { title: t('time'), class: isJury ? 'wide-only' : '', cell: submissionTime },
    isJury && { title: t('team'), class: 'name', cell: (each) => teamName(each.team_id) },
    !brief && { title: t('problem'), cell: problemCell },
    !brief && {
      title: t('language'), class: 'wide-only', cell: (each) => languageName(each.language_id),
    },
    { title: t('result'), cell: (each) => [outcomeOf(each), each.practice && tag(t('unranked'))] },
  ]);
}
