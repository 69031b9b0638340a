// The inputs in an exercise's form.

import { formatError } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button, field } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { patch } from '../../widgets/live.js';
import { toast } from '../../widgets/toast.js';
import { chooseFiles, editableText, sendFile } from './uploads.js';

/** @param {ExerciseTest} test */
export const fullName = (test) => `${test.public ? 'sample' : 'main'}/${test.name}`;

/** @param {ExerciseTest} test */
export const testLabel = (test) => [
  t(test.public ? 'authorPublic' : 'authorHidden'), ' ',
  h('code', { class: 'muted' }, fullName(test)),
];

/** @type {(tests: ExerciseTest[], isPublic: boolean) => string} */
const nextName = (tests, isPublic) => String(1 + Math.max(0,
  ...tests.filter((test) => test.public === isPublic).map((test) => Number(test.name) || 0)));

/** @type {WeakMap<ExerciseTest, number>} a box keeps its text, so it stays with its test */
const keys = new WeakMap();
let lastKey = 0;

/** @param {ExerciseTest} test */
function keyOf(test) {
  if (!keys.has(test)) keys.set(test, ++lastKey);
  return `test-${keys.get(test)}`;
}

/**
 * @param {Exercise} exercise which it changes
 * @param {() => void} keep
 */
export function testsEditor(exercise, keep) {
  const element = h('div', { class: 'stack' });
  const { tests } = exercise;
  let sending = 0;

  const redraw = () => patch(element, [group(true), group(false)]);

  function changed() {
    keep();
    redraw();
  }

  /** @type {(isPublic: boolean, input: ExerciseTest['input']) => ExerciseTest} */
  function add(isPublic, input) {
    const test = { name: nextName(tests, isPublic), public: isPublic, input, answer: null };
    tests.push(test);
    changed();
    return test;
  }

  /** @param {ExerciseTest} test */
  const focusOn = (test) => /** @type {HTMLElement | null} */ (
    element.querySelector(`[data-key="${keyOf(test)}"] :is(textarea, button)`))?.focus();

  /** @type {(isPublic: boolean, files: File[]) => Promise<void>} */
  async function addFiles(isPublic, files) {
    const inputs = files.filter(({ name }) => !/\.(ans|out)$/i.test(name));
    if (inputs.length < files.length) toast(t('authorAnswersLeftOut'));
    inputs.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    // A box that was never filled in makes way.
    const own = tests.filter((test) => test.public === isPublic);
    if (inputs.length > 0 && own.length === 1 && own[0].input === '' && own[0].answer === null)
      tests.splice(tests.indexOf(own[0]), 1);
    sending += 1;
    redraw();
    for (const file of inputs) {
      try {
        const text = await editableText(file);
        add(isPublic, text ?? { ...await sendFile(file), file_name: file.name });
      } catch (error) {
        toast(`${file.name}: ${formatError(error)}`, 'bad');
      }
    }
    sending -= 1;
    redraw();
  }

  /** @type {(test: ExerciseTest, part: 'input' | 'pattern', label: string) => Node} */
  const box = (test, part, label) => field(label, h('textarea', {
    class: 'source', rows: 3, spellcheck: 'false', autocapitalize: 'none', wrap: 'off',
    'aria-label': `${label} ${fullName(test)}`,
    oninput(event) {
      test[part] = event.target.value;
      keep();
    },
  }, String(test[part] ?? '')));

  /** @param {ExerciseTest} test */
  function testBox(test) {
    const { input } = test;
    const name = fullName(test);
    const move = () => {
      Object.assign(test, { name: nextName(tests, !test.public), public: !test.public });
      changed();
      focusOn(test);
    };
    const drop = () => {
      tests.splice(tests.indexOf(test), 1);
      changed();
    };
    return h('div', { class: 'stack author-close author-test', 'data-key': keyOf(test) },
      h('code', {}, name),
      typeof input === 'string'
        ? box(test, 'input', t('authorInput'))
        : h('p', { class: 'muted' }, 'test' in input
            ? t('authorKeptInput')
            : t('authorUploadedInput', { name: input.file_name ?? '' })),
      exercise.compare === 'pattern' && box(test, 'pattern', t('authorPattern')),
      h('div', { class: 'row tight' },
        button(t(test.public ? 'authorMakeHidden' : 'authorMakePublic'), move, { class: 'quiet' }),
        button(t('authorRemove'), drop,
          { class: 'quiet', 'aria-label': t('authorRemoveNamed', { name }) })));
  }

  /** @param {boolean} isPublic */
  function group(isPublic) {
    const title = t(isPublic ? 'authorPublicTests' : 'authorHiddenTests');
    return h('div', { class: 'stack author-close', role: 'group', 'aria-label': title },
      h('h3', {}, title),
      h('small', {}, t(isPublic ? 'authorPublicHelp' : 'authorHiddenHelp')),
      h('div', { class: 'author-tests' },
        tests.filter((test) => test.public === isPublic).map(testBox)),
      h('div', { class: 'row' },
        button(t('authorAddInput'), () => focusOn(add(isPublic, ''))),
        button(t('authorInputsFromFiles'),
          () => chooseFiles({ multiple: true }, (files) => addFiles(isPublic, files))),
        sending > 0 && h('small', {}, t('authorSendingInputs'))));
  }

  redraw();
  return { element, redraw, isSending: () => sending > 0 };
}
