// The standings, as the scoreboard and the reveal show them.

import { isScored, organizationName, rankedProblems, teamName } from '../core/contest.js';
import { ownTeamId, role } from '../core/session.js';
import { formatScore } from '../text/format.js';
import { t } from '../text/language.js';
import { classes, h } from '../widgets/dom.js';
import { spokenOnly, tag } from '../widgets/layout.js';

/** @typedef {{teamId: string, problemId?: string}} Spotlight */

/**
 * @param {ScoreRow[]} rows
 * @param {Spotlight} [spotlight]
 */
export function standingsTable(rows, spotlight) {
  const problems = rankedProblems();
  /** @type {(name: string, label: Child) => Node} */
  const heading = (name, label) => h('th', { scope: 'col', class: name }, label);
  return h('table', { class: 'standings', 'aria-label': t('scoreboard') },
    h('thead', {}, h('tr', {},
      heading('rank', t('rank')),
      heading('team', t('team')),
      heading('total', t(isScored() ? 'score' : 'solved')),
      !isScored() && heading('penalty', t('penalty')),
      problems.map(({ id, label, name }) => heading('problem', role() === 'public' || spotlight
        ? h('span', { class: 'letter', title: name }, label)
        : h('a', { class: 'letter', title: name, href: `#/problems/${id}` }, label))))),
    h('tbody', {}, rows.map((row) => standingsRow(row, problems, spotlight))));
}

/**
 * @param {ScoreRow} row
 * @param {Problem[]} problems
 * @param {Spotlight} [spotlight]
 */
function standingsRow({ rank, team_id: teamId, score, problems: cells }, problems, spotlight) {
  const isOwn = teamId === ownTeamId();
  const isLit = teamId === spotlight?.teamId;
  const organization = organizationName(teamId);
  return h('tr', { 'data-key': teamId, 'aria-current': (isOwn || isLit) && 'true' },
    h('td', { class: 'rank' }, rank),
    h('th', { class: 'team', scope: 'row' },
      h('bdi', {}, teamName(teamId)), isOwn && tag(t('you')),
      organization && h('small', {}, organization)),
    h('td', { class: 'total' }, formatScore(score.score ?? score.num_solved ?? 0)),
    !isScored() && h('td', { class: 'penalty' }, score.total_time ?? 0),
    problems.map(({ id, label }) => h('td',
      { class: classes('problem', isLit && id === spotlight.problemId && 'lit'),
        'data-label': label },
      resultTile(cells.find((cell) => cell.problem_id === id)))));
}

/** @type {(tone: string, main: string, detail?: string, meaning?: string) => Node} */
const tile = (tone, main, detail, meaning) => h('div', { class: `tile ${tone}`, title: meaning },
  h('b', { 'aria-hidden': 'true' }, main),
  detail && h('small', { 'aria-hidden': 'true' }, detail),
  meaning && spokenOnly(meaning));

/** @param {number} count */
const tries = (count) => t(count === 1 ? 'oneTry' : 'manyTries', { count });

/** @param {ScoreCell} [cell] */
function resultTile(cell) {
  if (!cell || cell.num_judged + cell.num_pending === 0) return tile('untried', '');
  const { num_judged: judged, num_pending: pending, time: minute = 0 } = cell;
  const score = formatScore(cell.score ?? 0);
  const tried = tries(judged);
  if (cell.solved) {
    return cell.first_to_solve
      ? tile('first', `★ ${minute}`, tried, t('tileFirst', { minute, tried }))
      : tile('good', `✓ ${minute}`, tried, t('tileSolved', { minute, tried }));
  }
  if (pending) {
    const counts = judged ? `${judged} + ${pending}` : tries(pending);
    return isScored() && judged
      ? tile('pending', `${score} ?`, counts, t('tileScorePending', { score, pending }))
      : tile('pending', '?', counts, t('tilePending', { judged, pending }));
  }
  if (!isScored()) return tile('bad', '✕', tried, t('tileRejected', { tried }));
  const meaning = t('tileScore', { score, tried });
  if (cell.first_to_solve) return tile('first', `★ ${score}`, tried, meaning);
  if (cell.full) return tile('good', `✓ ${score}`, tried, meaning);
  return tile(cell.score ? 'partial' : 'bad', score, tried, meaning);
}

export function legend() {
  /** @type {(tone: string, mark: string, meaning: string) => Node} */
  const entry = (tone, mark, meaning) => h('li', {}, tile(tone, mark), meaning);
  return h('ul', { class: 'legend' },
    isScored()
      ? [entry('good', '✓', t('legendFull')), entry('partial', '40', t('legendPartial'))]
      : [
          entry('first', '★', t('legendFirst')), entry('good', '✓', t('legendSolved')),
          entry('bad', '✕', t('legendRejected')),
        ],
    entry('pending', '?', t('legendPending')));
}
