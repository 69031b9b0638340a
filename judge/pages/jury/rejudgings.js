import { get, post } from '../core/api.js';
import { newestFirst } from '../core/contest.js';
import { store } from '../core/store.js';
import { poll } from '../core/timers.js';
import {
  criteriaOf, describeChosen, FILTER_NAMES, filterField, THE_JURY,
} from '../submissions/filters.js';
import { formatTime } from '../text/format.js';
import { t } from '../text/language.js';
import { button, form } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { card, empty, pageHead, table } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';
import { badge } from '../widgets/verdict.js';
import { workerName } from '../workers/names.js';

const POLL_MS = 3000;
const TONES = /** @type {const} */ ({
  running: 'pending', ready: 'partial', applied: 'good', cancelled: 'neutral', outdated: 'bad',
});

/** @param {Record<string, string>} subject a submission_id, or the criteria of many */
export async function rejudge(subject) {
  const { id } = await post('~/rejudgings', subject);
  location.hash = `#/rejudgings/${id}`;
}

/** @param {string[]} lines */
const lineByLine = (lines) => lines.map((line) => h('span', { class: 'remark' }, line));

/** @param {import('../submissions/filters.js').Chosen} chosen */
export function rejudgeTheseButton(chosen) {
  const asked = describeChosen(chosen);
  const isPossible = asked.length > 0 && chosen.team !== THE_JURY && chosen.status !== 'pending';
  return isPossible && !store.state.finalized && button(t('rejudgeThese'), async () => {
    if (await confirmed(t('rejudgeThese'), t('confirmRejudgeThese'), h('b', {}, lineByLine(asked))))
      await rejudge(criteriaOf(chosen));
  });
}

/** @param {RejudgingSummary} rejudging */
export const rejudgingStatus = ({ status }) => badge(TONES[status], t(`rejudging_${status}`));

/** @param {RejudgingSummary} rejudging */
export const rejudgingSubject = (rejudging) => rejudging.submission_id
  ? t('submissionNumber', { id: rejudging.submission_id })
  : lineByLine([
      ...describeChosen({
        problem: rejudging.problem_id ?? '', team: rejudging.team_id ?? '',
        language: rejudging.language_id ?? '', status: rejudging.verdict ?? '',
      }),
      ...rejudging.worker
        ? [t('askedFor', { name: t('judgedOn'), value: workerName(rejudging.worker) })]
        : [],
    ]);

/** @param {RejudgingSummary} rejudging */
export const judgedShare = ({ done, total }) => `${done} / ${total}`;

/** @param {Visit} visit */
export function rejudgingsPage({ signal }) {
  const list = h('div', {}, empty(t('loading')));
  poll(signal, POLL_MS, async () => {
    /** @type {RejudgingSummary[]} */
    const all = await get('~/rejudgings?changes=false');
    patch(list, all.length ? rejudgingTable(newestFirst(all)) : empty(t('noRejudgings')));
  });

  /** @param {import('../submissions/filters.js').Chosen} chosen */
  function start(chosen) {
    if (describeChosen(chosen).length === 0) throw new Error(t('chooseWhatToRejudge'));
    return rejudge(criteriaOf(chosen));
  }

  // With only one problem, there is no need to choose it.
  const problem = store.problems.size === 1 ? [...store.problems.keys()][0] : '';
  return [
    pageHead(t('rejudgings')),
    h('div', { class: 'columns slim' }, list, card(t('rejudgeMany'),
      h('p', { class: 'muted' }, t(store.state.finalized ? 'noRejudgeWhenFinal' : 'rejudgeHelp')),
      !store.state.finalized && form(start,
        FILTER_NAMES.map((name) => filterField(signal, name, name === 'problem' ? problem : '')),
        h('button', { class: 'primary' }, t('rejudge'))))),
  ];
}

/** @param {RejudgingSummary[]} rejudgings */
function rejudgingTable(rejudgings) {
  return table(rejudgings, ({ id }) => id, [
    {
      title: t('number'),
      class: 'opener',
      cell: ({ id }) => h('a', { href: `#/rejudgings/${id}` }, `#${id}`),
    },
    { title: t('time'), class: 'wide-only', cell: ({ time }) => formatTime(time) },
    { title: t('about'), class: 'name', cell: rejudgingSubject },
    { title: t('judged'), class: 'unbroken wide-only', cell: judgedShare },
    rejudgings.some(({ spared }) => spared > 0)
    && { title: t('sparedColumn'), class: 'wide-only', cell: ({ spared }) => spared || '' },
    { title: t('status'), cell: rejudgingStatus },
  ]);
}
