// How a submission differs from its team's last one to the same problem.

import { get } from '../core/api.js';
import { store } from '../core/store.js';
import { t } from '../text/language.js';
import { linesOf } from '../widgets/code.js';
import { h } from '../widgets/dom.js';
import { card, spokenOnly } from '../widgets/layout.js';
import { lineChanges } from './line-changes.js';
import { withHiddenBlanks } from './outputs.js';

const CONTEXT_LINES = 2;
const MOST_ROWS = 1000;

/** @typedef {{submission: Submission, sources: Source[]}} LastTry */

/**
 * @param {Submission} submission
 * @returns {Promise<LastTry | null>} null if there is none that the viewer may read
 */
export async function fetchLastTry({ id, team_id: team, problem_id: problem }) {
  if (!store.teams.has(team) || !store.problems.has(problem)) return null;
  const query = new URLSearchParams({
    team_id: team, problem_id: problem, before: id, order: 'newest', limit: '1', judgements: 'true',
  });
  /** @type {Submission[]} */
  const [submission] = await get(`~/submissions?${query}`);
  if (!submission?.files.length) return null;
  return { submission, sources: (await get(`~/submissions/${submission.id}/details`)).sources };
}

/** @param {string} text */
const noteRow = (text) => h('tr', {}, h('td', { class: 'note', colspan: 2 }, text));

/** @param {import('./line-changes.js').LineChange} change */
function changeRow({ kind, text, number }) {
  const sign = kind !== 'same' && [
    spokenOnly(t(kind === 'added' ? 'lineAdded' : 'lineRemoved')),
    h('b', { 'aria-hidden': 'true' }, kind === 'added' ? ' +' : ' −'),
  ];
  const [indent = ''] = text.match(/^\s*(?=\S)/) ?? [];
  return h('tr', { class: kind }, h('td', { class: 'number' }, number, sign),
    h('td', { class: 'text' },
      sign ? [indent, withHiddenBlanks(text.slice(indent.length))] : text));
}

/**
 * @param {string | false} name
 * @param {Source} [old]
 * @param {Source} [fresh]
 */
function fileChanges(name, old, fresh) {
  const changes = lineChanges(old ? linesOf(old.text) : [], fresh ? linesOf(fresh.text) : []);
  if (changes.every(({ kind }) => kind === 'same')) return null;
  const isNearChange = (/** @type {number} */ index) => changes
    .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
    .some(({ kind }) => kind !== 'same');
  const rows = [];
  let index = 0;
  while (index < changes.length && rows.length < MOST_ROWS) {
    const from = index;
    while (index < changes.length && !isNearChange(index)) index++;
    rows.push(index > from
      ? noteRow(t('sameLines', { count: index - from }))
      : changeRow(changes[index++]));
  }
  const rest = changes.length - index;
  return h('figure', { class: 'code changes', tabindex: 0 }, name && h('figcaption', {}, name),
    h('table', { class: 'lines' }, h('colgroup', {}, h('col', { class: 'numbers' }), h('col')),
      h('tbody', {}, rows, rest > 0 && noteRow(t('moreChanges', { count: rest })))));
}

/**
 * @param {{submission: {id: string}, sources: Source[]}} last
 * @param {Child} itsResult
 * @param {Source[]} sources
 */
export function changesSince({ submission, sources: old }, itsResult, sources) {
  const both = [...old, ...sources];
  const files = old.length === 1 && sources.length === 1
    ? [fileChanges(false, old[0], sources[0])]
    : [...new Set(both.map(({ name }) => name))].map((name) =>
        fileChanges(name, ...[old, sources].map((side) => side.find((one) => one.name === name))));
  const isCut = both.some(({ cut }) => cut);
  const { id } = submission;
  return card(t('changesSince'),
    h('p', { class: 'row' },
      h('a', { href: `#/submissions/${id}` }, t('submissionNumber', { id })),
      itsResult),
    isCut && h('p', { class: 'muted' }, t('comparedInPart')),
    !isCut && !files.some(Boolean) && h('p', {}, t('noChanges')),
    files);
}
