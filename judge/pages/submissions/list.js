import { newestFirst, problems, problemTitle } from '../core/contest.js';
import { role } from '../core/session.js';
import { store } from '../core/store.js';
import { t } from '../text/language.js';
import { field, options } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { empty, paged, pageHead } from '../widgets/layout.js';
import { live, patch } from '../widgets/live.js';
import { STATUSES, statusName, statusOf } from '../widgets/verdict.js';
import { submissionTable } from './table.js';

const PAGE_SIZE = 50;

/**
 * @typedef {object} Filter
 * @property {'problem' | 'team' | 'language' | 'status'} name in the address, and of its label
 * @property {(submission: Submission) => string} valueOf
 * @property {() => string[][]} choices
 */

/** @param {Map<string, {id: string, name: string}>} objects */
const named = (objects) => [...objects.values()].map(({ id, name }) => [id, name]);

/** @type {Filter[]} */
const FILTERS = [
  {
    name: 'problem',
    valueOf: (submission) => submission.problem_id,
    choices: () => problems().map(({ id }) => [id, problemTitle(id)]),
  },
  { name: 'team', valueOf: (submission) => submission.team_id, choices: () => named(store.teams) },
  {
    name: 'language',
    valueOf: (submission) => submission.language_id,
    choices: () => named(store.languages),
  },
  {
    name: 'status',
    valueOf: statusOf,
    choices: () => STATUSES.filter((status) => status !== 'SKIP' && status !== 'withheld')
      .map((status) => [status, statusName(status)]),
  },
];

/** @param {Visit} visit */
export function submissionsPage({ query, signal }) {
  const filters = role() === 'jury' ? FILTERS : FILTERS.slice(0, 1);

  /**
   * The choices live in the address, so that Back returns to them.
   * @type {(name: string, value: string) => void}
   */
  function choose(name, value) {
    query.delete('page');
    if (value) query.set(name, value);
    else query.delete(name);
    history.replaceState(null, '', `#/submissions?${query}`);
    patch(results, drawResults());
  }

  function drawResults() {
    const active = filters.filter(({ name }) => query.has(name));
    const found = newestFirst(store.submissions.values()).filter((submission) =>
      active.every(({ name, valueOf }) => valueOf(submission) === query.get(name)));
    if (found.length === 0) return empty(t(active.length ? 'noMatches' : 'noSubmissions'));
    const { shown, pager } = paged(found, PAGE_SIZE, (Number(query.get('page')) || 1) - 1,
      (page) => choose('page', String(page + 1)));
    return [pager, submissionTable(shown)];
  }

  const results = live(signal, h('div', { class: 'stack' }), drawResults);
  return [
    pageHead(t('submissions')),
    h('div', { class: 'filters' }, filters.map(({ name, choices }) => field(t(name),
      live(signal, h('select', { onchange: (event) => choose(name, event.target.value) }),
        () => options([['', t('all')], ...choices()], query.get(name) ?? ''))))),
    results,
  ];
}
