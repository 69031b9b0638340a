// A problem's tests as they are now, and repairing one of them.

import { apiAddress, request } from '../../core/api.js';
import { isAdmin } from '../../core/session.js';
import { formDialog } from '../../jury/form-dialog.js';
import { formatSize } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button, field, options } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { card, paged, table, tag } from '../../widgets/layout.js';
import { problemRoute } from '../links.js';
import { fullName, testLabel } from './exercise-tests.js';
import { editableText, LARGEST_TEXT_BYTES, sendFile } from './uploads.js';

const TESTS_A_PAGE = 50;

/** @typedef {'input' | 'answer'} Part */

/** @type {(id: string, name: string, part: Part) => string} */
const partPath = (id, name, part) =>
  `${problemRoute(id)}/tests?${new URLSearchParams({ name, part })}`;

/** @type {(id: string, name: string, part: Part, label: string) => Node} */
const partLink = (id, name, part, label) =>
  h('a', { href: apiAddress(partPath(id, name, part)), download: '' }, label);

/** @type {(id: string, exercise: Exercise) => Node} */
export function exerciseTests(id, { tests, compare }) {
  /** @type {(part: Part) => (test: ExerciseTest) => Child} */
  const cell = (part) => (test) => typeof test[part] === 'string'
    ? h('pre', { class: 'author-data' }, test[part])
    : partLink(id, fullName(test), part, t('authorDownload'));
  return card(t('authorTests'), h('p', { class: 'muted' }, t('authorCheckAnswers')),
    h('div', { class: 'author-answers' }, table(tests, fullName, [
      { title: t('authorTest'), cell: testLabel },
      { title: t('authorInput'), cell: cell('input') },
      { title: t(compare === 'pattern' ? 'authorPattern' : 'authorAnswer'), cell: cell('answer') },
    ])));
}

/**
 * A text box and a chooser of files for one part of a test.
 * @param {Part} part
 * @param {string | null} text null if a box could not hold it
 * @param {boolean} isNew
 */
function partEditor(part, text, isNew) {
  const label = t(part === 'input' ? 'authorInput' : 'authorAnswer');
  const area = h('textarea', { class: 'source', rows: 5, spellcheck: 'false', wrap: 'off' }, text);
  const chooser = h('input', { type: 'file' });
  const first = area.value;
  return {
    element: h('div', { class: 'stack author-close' },
      text === null ? h('p', {}, t('authorTooLargeToEdit', { part: label })) : field(label, area),
      field(t('authorPartFromFile', { part: label }), chooser)),
    /** Undefined if it is to stay as it is. */
    async value() {
      if (chooser.files?.length) return sendFile(chooser.files[0]);
      return isNew || area.value !== first ? area.value : undefined;
    },
  };
}

/** @type {(id: string, test: StoredTest | undefined, part: Part) => Promise<string | null>} */
async function partText(id, test, part) {
  const bytes = test?.[`${part}_bytes`];
  if (!test || !bytes) return '';
  if (bytes > LARGEST_TEXT_BYTES) return null;
  // A problem that cannot be judged offers no files, and its tests can still be replaced.
  const reply = await request('GET', partPath(id, test.name, part)).catch((error) => {
    if (error.status !== 404) throw error;
  });
  return reply ? editableText(await reply.blob()) : null;
}

/**
 * @param {string} id
 * @param {ProblemSource} source
 * @param {(what: object) => Promise<void>} change
 * @param {StoredTest} [test] none for a new one
 */
async function repairDialog(id, source, change, test) {
  const input = partEditor('input', await partText(id, test, 'input'), !test);
  const answer = partEditor('answer', await partText(id, test, 'answer'), !test);
  const solves = h('input', { type: 'checkbox', checked: !test && source.can_solve });
  const showAnswer = () => answer.element.toggleAttribute('hidden', solves.checked);
  solves.onchange = showAnswer;
  showAnswer();

  /** @param {Record<string, string>} values */
  const save = async ({ group }) => change({
    test: {
      name: test?.name, group, input: await input.value(), solve: solves.checked,
      answer: solves.checked ? undefined : await answer.value(),
    },
  });

  const groups = source.groups.map(({ name, public: isPublic }) =>
    [name, `${name} · ${t(isPublic ? 'authorPublic' : 'authorHidden')}`]);
  await formDialog(test ? t('authorRepairNamed', { name: test.name }) : t('authorAddTest'),
    t('authorSave'), save,
    !test && field(t('authorGroup'), h('select', { name: 'group' },
      options(groups, groups.at(-1)?.[0]))),
    input.element,
    source.can_solve && h('label', { class: 'check' }, solves, t('authorSolve')),
    answer.element, h('small', {}, t('authorChangeRule')));
}

/**
 * @param {string} id
 * @param {ProblemSource} source
 * @param {(what: object) => Promise<void>} change
 * @param {{page: number}} place
 * @param {() => void} redraw
 */
export function packageTests(id, source, change, place, redraw) {
  const { shown, pager } = paged(source.tests, TESTS_A_PAGE, place.page, (page) => {
    place.page = page;
    redraw();
  });

  /** @type {(part: Part) => (test: StoredTest) => Child} */
  const size = (part) => (test) => {
    const bytes = test[`${part}_bytes`];
    return bytes === null ? '–' : partLink(id, test.name, part, formatSize(bytes));
  };

  /** @param {StoredTest} test */
  async function removeTest({ name }) {
    if (await confirmed(t('authorRemoveNamed', { name }), t('authorChangeRule')))
      await change({ test: { name, remove: true } });
  }

  return card(t('authorTests'),
    isAdmin() && h('div', { class: 'row spread' },
      h('p', { class: 'muted' }, t('authorRepairHelp')),
      source.groups.length > 0
      && button(t('authorAddTest'), () => repairDialog(id, source, change))),
    pager,
    table(shown, ({ name, group }) => `${group} ${name}`, [
      {
        title: t('authorTest'),
        class: 'name',
        cell: (test) => [test.name, ' ', test.public && tag(t('authorPublic'))],
      },
      { title: t('authorInput'), class: 'numeric', cell: size('input') },
      { title: t('authorAnswer'), class: 'numeric', cell: size('answer') },
      isAdmin() && {
        title: t('authorActions'),
        class: 'numeric',
        cell: (test) => h('div', { class: 'row tight end' },
          button(t('authorRepair'), () => repairDialog(id, source, change, test),
            { 'aria-label': t('authorRepairNamed', { name: test.name }) }),
          button(t('authorRemove'), () => removeTest(test),
            { 'aria-label': t('authorRemoveNamed', { name: test.name }) })),
      },
    ]));
}
