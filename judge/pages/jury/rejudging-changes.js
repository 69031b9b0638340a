// What a rejudging changes, a page at a time. Each drawer remembers its own page.

import { teamName } from '../core/contest.js';
import {
  clipped, dense, problemCell, submissionLink, verdictBehind,
} from '../submissions/table.js';
import { t } from '../text/language.js';
import { field, options } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { card, paged, table } from '../widgets/layout.js';
import { outcome, statusName } from '../widgets/verdict.js';

const VERDICTS_A_PAGE = 50;
const RANKS_A_PAGE = 10;

/** @param {VerdictChange} change */
const kindOf = ({ before, after }) => `${before.verdict}-${after.verdict}`;

/**
 * The rare kinds, which a sea of expected changes would hide, can each be looked at alone.
 * @param {VerdictChange[]} changes
 */
function kindChoices(changes) {
  /** @type {Map<string, {before: string, after: string, count: number}>} */
  const kinds = new Map();
  for (const change of changes) {
    kinds.set(kindOf(change), {
      before: statusName(change.before.verdict ?? 'pending'),
      after: statusName(change.after.verdict ?? 'pending'),
      count: (kinds.get(kindOf(change))?.count ?? 0) + 1,
    });
  }
  return [...kinds].map(([kind, words]) => [kind, t('kindOfChange', words)]);
}

/** @param {Outcome} result */
const resultCell = ({ verdict, score }) =>
  verdict ? [outcome(verdict, score), verdictBehind(verdict, score)] : outcome('pending');

/**
 * @typedef {object} Naming
 * @property {() => string} authorTitle
 * @property {(teamId: string | null) => string} author
 * @property {(problemId: string) => Child} problem
 */

/** @type {Naming} */
const CONTESTS_NAMING = {
  authorTitle: () => t('team'), author: (id) => id ? teamName(id) : t('jury'), problem: problemCell,
};

/** @type {(changes: VerdictChange[], naming: Naming) => Node} */
const changeTable = (changes, naming) => dense(table(changes, (change) => change.submission_id, [
  { title: t('number'), class: 'opener', cell: (change) => submissionLink(change.submission_id) },
  {
    title: naming.authorTitle(),
    class: 'author',
    cell: (change) => clipped(naming.author(change.team_id)),
  },
  {
    title: t('problem'),
    class: 'subject wide-only',
    cell: (change) => naming.problem(change.problem_id),
  },
  { title: t('before'), cell: ({ before }) => resultCell(before) },
  { title: t('after'), cell: ({ after }) => resultCell(after) },
]));

/** @param {() => void} redraw */
export function verdictChanges(redraw, naming = CONTESTS_NAMING) {
  let page = 0;
  let wanted = '';

  /** @type {(target: number, kind?: string) => void} */
  function turnTo(target, kind = wanted) {
    page = target;
    wanted = kind;
    redraw();
  }

  return (/** @type {Rejudging} */ { status, changes }) => {
    if (changes.length === 0) {
      return (status === 'ready' || status === 'applied')
        && card(t('changedVerdicts'), h('p', {}, t('noVerdictChanges')));
    }
    const kinds = kindChoices(changes);
    if (!kinds.some(([kind]) => kind === wanted)) wanted = '';
    const found = changes.filter((change) => !wanted || kindOf(change) === wanted);
    const { shown, pager } = paged(found, VERDICTS_A_PAGE, page, turnTo);
    return card(t('changedVerdicts'),
      status === 'running' && h('p', { class: 'muted' }, t('changesSoFar')),
      h('div', { class: 'row spread baseline' },
        kinds.length > 1 && field(t('changeKind'),
          h('select', { onchange: (event) => turnTo(0, event.target.value) },
            options([['', t('allChanges', { count: changes.length })], ...kinds], wanted))),
        pager),
      changeTable(shown, naming));
  };
}

/** @param {() => void} redraw */
export function rankChanges(redraw) {
  let page = 0;
  return (/** @type {Rejudging} */ { status, ranks }) => {
    if (status !== 'ready') return null;
    if (ranks.length === 0) return card(t('changedRanks'), h('p', {}, t('noRankChanges')));
    const { shown, pager } = paged(ranks, RANKS_A_PAGE, page, (target) => {
      page = target;
      redraw();
    });
    return card(t('changedRanks'), pager, dense(table(shown, (move) => move.team_id, [
      { title: t('team'), class: 'author', cell: (move) => clipped(teamName(move.team_id)) },
      { title: t('before'), cell: ({ before }) => before },
      { title: t('after'), cell: ({ before, after }) => `${after} ${after < before ? '▲' : '▼'}` },
    ])));
  };
}
