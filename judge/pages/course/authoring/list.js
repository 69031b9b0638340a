// The course's problems, and the ways to add one.

import { get } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { isAdmin } from '../../core/session.js';
import { formDialog } from '../../jury/form-dialog.js';
import { t } from '../../text/language.js';
import { button, field, options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { empty, notice, pageHead, table } from '../../widgets/layout.js';
import { badge } from '../../widgets/verdict.js';
import { readCourse } from '../course.js';
import { assignmentAddress, problemAddress, problemRoute } from '../links.js';
import { readingPage } from '../reading.js';
import { outdatedNotice, packageDialog, readOutdated, serverWords, warningList } from './shared.js';
import { postPatiently } from './uploads.js';

/** @param {string[]} ids */
const problemLinks = (ids) =>
  ids.map((id, i) => [i > 0 && t('authorComma'), h('a', { href: problemAddress(id) }, id)]);

/** @param {AddedProblems} result */
const additionNotices = ({ added, unchanged, failed, warnings }) => [
  added.length > 0 && notice('good', t('authorAdded'), problemLinks(added)),
  unchanged.length > 0 && notice('info', t('authorHadAlready'), problemLinks(unchanged)),
  failed.length > 0 && notice('bad', h('b', {}, t('authorNotAdded', { count: failed.length })),
    h('ul', { class: 'author-list' }, failed.map(({ id, message }) =>
      h('li', {}, h('b', {}, id), ' ', serverWords(message))))),
  warningList(warnings),
];

const idField = () => field(t('authorOptionalId'), h('input', { name: 'id', maxlength: 64 }));

/** @type {(library: ProblemLibrary) => Promise<AddedProblems | undefined>} */
const uploadPackage = (library) => packageDialog(t('authorUploadPackage'), library,
  (file, { id }) => postPatiently('~/problems', { file, id: id.trim() }), idField());

/** @type {(library: ProblemLibrary) => Promise<AddedProblems | undefined>} */
const addShipped = ({ shipped }) => formDialog(t('authorAddShipped'), t('authorAdd'),
  (values) => postPatiently('~/problems', { shipped: values.shipped, id: values.id.trim() }),
  field(t('problem'), h('select', { name: 'shipped' },
    options(shipped.map(({ id, name }) => [id, name])))),
  idField());

/** @param {CourseProblem} problem */
function condition({ fault, warnings }) {
  if (fault) return badge('bad', t('authorBroken'));
  return warnings.length > 0 && badge('partial', t('authorHasWarnings'));
}

/** @param {CourseProblem[]} problems */
const problemTable = (problems) => table(problems, ({ id }) => id, [
  {
    title: t('problem'),
    class: 'name',
    cell: (problem) => [
      h('a', { href: problemAddress(problem.id) }, problemName(problem)), ' ', condition(problem),
      problemName(problem) !== problem.id && h('small', { class: 'remark' }, problem.id),
    ],
  },
  { title: t('authorTests'), class: 'numeric', cell: (problem) => problem.test_data_count },
  { title: t('authorPoints'), class: 'numeric wide-only', cell: (problem) => problem.max_score },
  { title: t('authorUsedIn'), class: 'name', cell: assignmentLinks },
]);

/** @param {CourseProblem} problem */
export const assignmentLinks = ({ assignment_ids: ids }) => ids.length === 0
  ? h('span', { class: 'muted' }, t('authorUnused'))
  : ids.map((id, i) => [
      i > 0 && t('authorComma'), h('a', { href: assignmentAddress(id) }, id),
    ]);

/** @param {Visit} visit */
export function problemListPage({ signal }) {
  /** @type {() => Child} what the last action came to */
  let outcome = () => null;

  /** @returns {Promise<[CourseProblem[], ProblemLibrary, Awaited<ReturnType<readOutdated>>]>} */
  const read = () => Promise.all([get('~/problems'), get('~/problem-library'), readOutdated()]);

  return readingPage(signal, read, ([problems, library, outdated], refresh) => {
    /** @param {() => Child} draw */
    function tell(draw) {
      outcome = draw;
      refresh();
      scrollTo(0, 0);
    }

    /** @param {AddedProblems | undefined} result */
    const tellOfAddition = (result) => result && tell(() => additionNotices(result));

    async function reload() {
      const { warnings } = await postPatiently('~/reload', {});
      await readCourse();
      tell(() => [notice('good', t('authorReloaded')), warningList(warnings)]);
    }

    /** @param {ProblemLibrary['removed'][0]} removed */
    async function bringBack({ id, version_id: versionId }) {
      const { warnings } = await postPatiently(`${problemRoute(id)}/source`,
        { version_id: versionId });
      tellOfAddition({ added: [id], unchanged: [], failed: [], warnings });
    }

    return [
      pageHead(t('problems'), isAdmin() && [
        h('a', { class: 'button primary', href: '#/problems?new=exercise' }, t('authorWrite')),
        button(t('authorUploadPackage'), async () => tellOfAddition(await uploadPackage(library))),
        library.shipped.length > 0
        && button(t('authorAddShipped'), async () => tellOfAddition(await addShipped(library))),
      ]),
      h('div', { class: 'stack', role: 'status' }, outcome()),
      problems.map((problem) => outdatedNotice(outdated, problem)),
      problems.length > 0 ? problemTable(problems) : empty(t('authorNoProblems')),
      isAdmin() && library.removed.length > 0 && h('details', { class: 'card', 'data-key': 'gone' },
        h('summary', {}, t('authorRemovedProblems')),
        table(library.removed, ({ id }) => id, [
          { title: t('problem'), class: 'name', cell: ({ id }) => id },
          {
            title: t('authorActions'),
            class: 'numeric',
            cell: (each) => button(t('authorBringBack'), () => bringBack(each)),
          },
        ])),
      isAdmin() && h('div', { class: 'row' },
        button(t('authorReload'), reload), h('small', {}, t('authorReloadHelp'))),
    ];
  });
}
