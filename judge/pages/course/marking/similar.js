// Work that is alike: the list, and two side by side.

import { get } from '../../core/api.js';
import { store } from '../../core/store.js';
import { poll } from '../../core/timers.js';
import { formatError } from '../../text/format.js';
import { t } from '../../text/language.js';
import { sourceListing } from '../../widgets/code.js';
import { loadMode } from '../../widgets/colouring.js';
import { h } from '../../widgets/dom.js';
import { empty, notice, paged, pageHead, table } from '../../widgets/layout.js';
import { patch } from '../../widgets/live.js';
import { assignmentRoute, insightsAddress } from '../links.js';
import { readingPage } from '../reading.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { attemptLink, attemptLinks, problemName } from './names.js';

const PAGE_PAIRS = 25;
const RETRY_MS = 3000;

/** @param {number} similarity */
const percent = (similarity) => `${Math.round(similarity * 100)}%`;

/** @type {(assignment: Assignment, pairs: SimilarPair[]) => Node} */
const pairTable = (assignment, pairs) =>
  table(pairs, ({ a, b }) => `${a.submission_id} ${b.submission_id}`, [
    { title: t('mkStudents'), cell: ({ a, b }) => attemptLinks(assignment.id, [a, b]) },
    assignment.problems.length > 1
    && { title: t('problem'), cell: (pair) => problemName(assignment, pair.problem_id) },
    { title: t('mkAlike'), class: 'numeric', cell: ({ similarity }) => percent(similarity) },
    {
      title: t('source'),
      class: 'numeric',
      cell: ({ a, b }) => h('a', {
        href: insightsAddress(assignment.id, { a: a.submission_id, b: b.submission_id }),
      }, t('mkSideBySide')),
    },
  ]);

/** @type {(signal: AbortSignal, assignment: Assignment) => Node} */
export function similarCard(signal, assignment) {
  const body = h('div', { class: 'stack' }, empty(t('mkComparing')));
  const pageNumbers = { pairs: 0, closest: 0 };

  /** @param {SimilarWork} similar */
  function draw(similar) {
    const { pairs, flagged, clusters, closest, compared } = similar;
    /** @param {keyof pageNumbers} name */
    function list(name) {
      const { shown, pager } = paged(similar[name], PAGE_PAIRS, pageNumbers[name], (page) => {
        pageNumbers[name] = page;
        draw(similar);
      });
      return [pairTable(assignment, shown), pager];
    }
    patch(body, [
      clusters.map(({ problem_id: problemId, members }) => h('p', { class: 'cluster' },
        t('mkCluster', { problem: problemName(assignment, problemId), count: members.length }),
        attemptLinks(assignment.id, members))),
      pairs.length > 0 && list('pairs'),
      pairs.length === 0 && clusters.length === 0 && h('p', {}, t('mkNoneAlike')),
      flagged > pairs.length
      && h('small', {}, t('mkOnlyFirst', { count: pairs.length, total: flagged })),
      closest.length > 0 && h('details', {}, h('summary', {}, t('mkClosest')), list('closest')),
      h('small', {},
        t('mkCompared', { count: Object.values(compared).reduce((sum, each) => sum + each, 0) })),
    ]);
  }

  poll(signal, RETRY_MS, async () => {
    draw(await get(`${assignmentRoute(assignment.id)}/similar`));
    return 'done';
  }, (error) => patch(body, notice('bad', formatError(error))));
  return h('section', { class: 'card stack', 'data-key': 'similar', 'data-unmanaged': true },
    h('h2', {}, t('mkSimilar')), h('p', { class: 'muted' }, t('mkCaution')), body);
}

/** @param {Visit} visit */
export function pairPage({ id, query, signal }) {
  const asked = new URLSearchParams({ a: query.get('a') ?? '', b: query.get('b') ?? '' });

  async function read() {
    /** @type {[Assignment, {problem_id: string, sides: SimilarSide[]}]} */
    const [assignment, { problem_id: problemId, sides }] = await Promise.all([
      get(assignmentRoute(id)), get(`${assignmentRoute(id)}/similar/pair?${asked}`),
    ]);
    const modes = await Promise.all(
      sides.map((side) => loadMode(store.languages.get(side.language_id))));
    return { problem: problemName(assignment, problemId), sides, modes };
  }

  return [
    h('p', {}, h('a', { href: insightsAddress(id) }, t('mkBackToInsights'))),
    readingPage(signal, read, ({ problem, sides, modes }) => [
      pageHead(t('mkPairOf', { problem })),
      notice('info', t('mkCaution')),
      h('p', { class: 'muted' }, t('mkSharedLines'), ' ', zoneNote()),
      h('div', { class: 'columns even paired' }, sides.map((side, index) =>
        h('section', { class: 'card stack' },
          h('h2', {}, attemptLink(id, side), ' ', h('small', {}, side.student_id, ' · ',
            t('mkAttemptAt', { id: side.submission_id, time: formatCourseTime(side.time) }))),
          side.files.map((file) => sourceListing(file, file.shared_lines, modes[index]))))),
    ], () => Infinity),
  ];
}
