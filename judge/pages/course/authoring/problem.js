// One problem: its tests, its earlier versions, and the ways to change it.

import { apiAddress, get, remove } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { isAdmin } from '../../core/session.js';
import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { facts, notice, pageHead, table } from '../../widgets/layout.js';
import { toast } from '../../widgets/toast.js';
import { problemLink } from '../course.js';
import { problemAddress, problemRoute } from '../links.js';
import { readingPage } from '../reading.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { assignmentLinks } from './list.js';
import {
  outdatedNotice, packageDialog, readOutdated, startPreview, warningList,
} from './shared.js';
import { exerciseTests, packageTests } from './stored-tests.js';
import { postPatiently } from './uploads.js';

/** @type {{id: string, change: ProblemChange} | undefined} */
let awaited;

/**
 * Opens a problem's page, which tells of the change.
 * @param {string} id
 * @param {ProblemChange} change
 */
export function showSaved(id, change) {
  awaited = { id, change };
  location.hash = problemAddress(id);
}

/** @param {ProblemChange} change */
const changeNotices = ({ changed_answers: answers, warnings }) => [
  notice('good', t('authorSaved')),
  answers.length > 0
  && notice('info', t('authorAnswersChanged', { names: answers.join(t('authorComma')) })),
  warningList(warnings),
];

/** @type {(id: string, query?: string) => Node} */
const downloadLink = (id, query = '') => h('a', {
  class: !query && 'button', href: apiAddress(`${problemRoute(id)}/package${query}`), download: '',
}, t('authorDownload'));

/** @type {(problem: CourseProblem, source: ProblemSource) => Node} */
const problemFacts = (problem, { format }) => h('section', { class: 'card' }, facts([
  [t('authorId'), problem.id],
  [t('authorUsedIn'), assignmentLinks(problem)],
  [t('authorPoints'), formatScore(problem.max_score)],
  [t('authorTime'), t('seconds', { count: problem.time_limit })],
  [t('authorMemory'), `${formatScore(problem.memory_limit)} MiB`],
  format !== null && [t('authorFormat'), format],
]));

/**
 * @param {string} id
 * @param {ProblemSource['versions']} versions
 * @param {(version: ProblemSource['versions'][0]) => unknown} restore
 */
const versionList = (id, versions, restore) => versions.length > 0
  && h('details', { class: 'card', 'data-key': 'versions' },
    h('summary', {}, t('authorVersions')),
    h('p', { class: 'muted author-gap' }, t('authorVersionsHelp'), ' ', zoneNote()),
    table(versions, (version) => version.id, [
      {
        title: t('authorReplacedAt'),
        cell: ({ replaced }) => formatCourseTime(replaced, { seconds: true }),
      },
      {
        title: t('authorActions'),
        class: 'numeric',
        cell: (version) => h('div', { class: 'row end' },
          downloadLink(id, `?version_id=${version.id}`),
          isAdmin() && button(t('authorRestore'), () => restore(version))),
      },
    ]));

/** @param {CourseProblem} problem */
async function removeProblem(problem) {
  const name = problemName(problem);
  if (!await confirmed(t('authorRemoveProblem'), t('authorConfirmRemove', { name }))) return;
  await remove(problemRoute(problem.id));
  toast(t('authorRemoved', { name }));
  location.hash = '#/problems';
}

/** @param {Visit} visit */
export function problemPage(visit) {
  const { id } = visit;
  let lastChange = awaited?.id === id ? awaited.change : undefined;
  awaited = undefined;
  const place = { page: 0 };

  /** @returns {Promise<[CourseProblem, ProblemSource, Awaited<ReturnType<readOutdated>>]>} */
  const read = () =>
    Promise.all([get(problemRoute(id)), get(`${problemRoute(id)}/source`), readOutdated()]);

  return readingPage(visit.signal, read, ([problem, source, outdated], refresh) => {
    /** @param {object} what */
    async function change(what) {
      try {
        lastChange = await postPatiently(`${problemRoute(id)}/source`,
          { ...what, version: source.version });
        scrollTo(0, 0);
      } finally {
        refresh();
      }
    }

    /** @param {ProblemSource['versions'][0]} version */
    async function restore(version) {
      const time = formatCourseTime(version.replaced, { seconds: true });
      if (await confirmed(t('authorRestore'), t('authorConfirmRestore', { time })))
        await change({ version_id: version.id });
    }

    const replace = async () => packageDialog(t('authorReplace'), await get('~/problem-library'),
      (file) => change({ file }), h('p', {}, t('authorChangeRule')));

    return [
      h('a', { href: '#/problems' }, `← ${t('problems')}`),
      pageHead(problemName(problem),
        isAdmin() && source.exercise
        && h('a', { class: 'button primary', href: `${problemAddress(id)}?edit` }, t('authorEdit')),
        h('a', { class: 'button', href: problemLink('', id) }, t('authorTry')),
        downloadLink(id)),
      h('div', { class: 'stack', role: 'status' }, lastChange && changeNotices(lastChange)),
      outdatedNotice(outdated, problem, isAdmin() && source.versions.length > 0
      && button(t('authorTakeBack'), () => restore(source.versions[0]))),
      warningList(problem.fault ? [problem.fault] : [], 'bad', t('authorFault')),
      !problem.fault && !lastChange && warningList(problem.warnings),
      problemFacts(problem, source),
      source.exercise
        ? exerciseTests(id, source.exercise)
        : packageTests(id, source, change, place, refresh),
      versionList(id, source.versions, restore),
      isAdmin() && h('div', { class: 'row' },
        button(t('authorReplace'), replace),
        button(t('authorRejudge'), () => startPreview(id)),
        problem.assignment_ids.length === 0
          ? button(t('authorRemoveProblem'), () => removeProblem(problem), { class: 'danger' })
          : h('small', {}, t('authorCannotRemove'))),
    ];
  });
}
