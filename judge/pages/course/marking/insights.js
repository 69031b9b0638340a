// How a class is getting on with an assignment.

import { get } from '../../core/api.js';
import { formatShare } from '../../text/format.js';
import { language, t } from '../../text/language.js';
import { copyButton } from '../../widgets/code.js';
import { h } from '../../widgets/dom.js';
import { card, facts, notice, pageHead, table, tag } from '../../widgets/layout.js';
import { statusName, verdictBadge } from '../../widgets/verdict.js';
import { assignmentAddress, assignmentRoute, markingAddress } from '../links.js';
import { readingPage } from '../reading.js';
import { attemptLinks, problemName } from './names.js';
import { similarCard } from './similar.js';

// A longer list is folded away.
const FEW_NAMES = 30;
const FEW_ROWS = 6;

/** @type {(assignmentId: string, insights: Insights) => Node} */
function notStarted(assignmentId, { students, not_started: absent }) {
  const emails = absent.flatMap(({ email }) => email ?? []);
  const names = h('ul', { class: 'names' }, absent.map(({ id, name, section }) => h('li', {},
    h('a', { href: markingAddress(assignmentId, id) }, h('bdi', {}, name)), ' ',
    h('small', {}, [id, section].filter(Boolean).join(' · ')))));
  return card(t('mkStage_absent'), absent.length === 0
    ? h('p', {}, t('mkAllStarted'))
    : [
        h('p', {}, t('mkAbsentCount', { count: absent.length, total: students })),
        absent.length > FEW_NAMES
          ? h('details', {}, h('summary', {}, t('mkShowNames')), names)
          : names,
        emails.length > 0 && h('div', { class: 'row' },
          h('span', { class: 'muted' }, t('mkTheirEmails', { count: emails.length })),
          copyButton(emails.join('; '))),
      ]);
}

/** @param {Partial<Record<Verdict, number>>} counts */
const commonestFirst = (counts) =>
  /** @type {[Verdict, number][]} */ (Object.entries(counts)).sort((a, b) => b[1] - a[1]);

/** @type {(count: number, total: number) => Node} */
const share = (count, total) => h('span', { class: 'share' },
  h('progress', { value: count, max: total, 'aria-hidden': 'true' }), `${count} / ${total}`);

/**
 * The first few rows, with the rest folded away.
 * @template Row
 * @param {string} title
 * @param {Row[]} rows
 * @param {number} total of which the server sends only the first
 * @param {(rows: Row[]) => Node} draw
 */
const ranking = (title, rows, total, draw) => rows.length > 0 && h('div', { class: 'ranking' },
  h('h3', {}, title),
  draw(rows.slice(0, FEW_ROWS)),
  rows.length > FEW_ROWS && h('details', {},
    h('summary', {}, t('mkMoreRows', { count: rows.length - FEW_ROWS })),
    draw(rows.slice(FEW_ROWS))),
  total > rows.length && h('small', {}, t('mkOnlyFirst', { count: rows.length, total })));

/** @type {(assignment: Assignment, problem: ProblemInsights) => Node} */
function problemCard(assignment, problem) {
  const { started, judged, hints_pending: pending, mean_score: mean } = problem;
  const examples = {
    title: t('mkExamples'),
    class: 'examples',
    cell: (/** @type {{examples: WorkOwner[]}} */ row) => attemptLinks(assignment.id, row.examples),
  };
  return h('section', { class: 'card stack', 'data-key': `problem ${problem.problem_id}` },
    h('h2', {}, problemName(assignment, problem.problem_id)),
    facts([
      [t('mkHandedIn'), started],
      [t('mkSolved'), problem.solved],
      judged > 0 && mean !== null && [t('mkMeanScore'), formatShare(mean, problem.max_score)],
    ]),
    judged > 0 && h('div', { class: 'row' }, commonestFirst(problem.verdicts).map(
      ([verdict, count]) => h('span', {}, verdictBadge(verdict), ' ', count))),
    started > judged && notice('info', t('mkUnjudged', { count: started - judged })),
    pending > 0 && notice('info', t('mkHintsPending', { count: pending })),
    ranking(t('mkCommonHints'), problem.hints, problem.hint_kinds, (rows) =>
      table(rows, ({ key }) => key, [
        { title: t('mkHintExample'), cell: (row) => row.translations[language] ?? row.message },
        { title: t('mkStudents'), class: 'numeric', cell: (row) => share(row.students, judged) },
        examples,
      ])),
    ranking(t('mkFailedTests'), problem.tests, problem.failed_tests, (rows) =>
      table(rows, ({ name }) => name, [
        {
          title: t('test'),
          class: 'name',
          cell: (row) => [
            row.name, row.public && tag(t('mkPublicTest')),
            h('small', { class: 'remark' }, commonestFirst(row.verdicts)
              .map(([verdict, count]) => `${statusName(verdict)} ${count}`).join(' · ')),
          ],
        },
        { title: t('mkFailedOfRun'), class: 'numeric', cell: (row) => share(row.failed, row.ran) },
        examples,
      ])));
}

/** @param {Visit} visit */
export function insightsPage({ id, signal }) {
  const route = assignmentRoute(id);
  /** @returns {Promise<[Assignment, Insights]>} */
  const read = () => Promise.all([get(route), get(`${route}/insights`)]);
  /** @type {Node | undefined} it loads by itself, since comparing may take seconds */
  let similar;

  return readingPage(signal, read, ([assignment, insights]) => [
    pageHead(t('mkInsightsOf', { title: assignment.title }),
      h('a', { href: assignmentAddress(id) }, t('mkAssignment')),
      h('a', { href: markingAddress(id) }, t('mkMarking'))),
    h('p', { class: 'muted' }, t('mkInsightsHelp')),
    notStarted(id, insights),
    insights.problems.map((problem) => problemCard(assignment, problem)),
    similar ??= similarCard(signal, assignment),
  ]);
}
