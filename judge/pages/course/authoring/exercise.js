// The form in which an exercise is written, or edited.

import { get, post } from '../../core/api.js';
import { notify } from '../../core/store.js';
import { poll } from '../../core/timers.js';
import { statementBody } from '../../problems/statement.js';
import { showPage } from '../../shell/router.js';
import { formatError } from '../../text/format.js';
import { language, t } from '../../text/language.js';
import { button, field, form, options } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h, toNodes } from '../../widgets/dom.js';
import { sourceEditor } from '../../widgets/editor.js';
import { card, empty, notice, pageHead } from '../../widgets/layout.js';
import { course } from '../course.js';
import { problemAddress, problemRoute } from '../links.js';
import { forSaving, openDraft } from './exercise-draft.js';
import { settingsEditor } from './exercise-settings.js';
import { testsEditor } from './exercise-tests.js';
import { showSaved } from './problem.js';
import { postPatiently } from './uploads.js';

const PREVIEW_PAUSE_MS = 400;
const RETRY_MS = 3000;
const EXAMPLE_LANGUAGES = ['python3', 'java', 'c', 'cpp'];

/** @type {(library: ProblemLibrary) => Exercise} */
const blankExercise = ({ languages }) => ({
  title: '', statement: '', time_limit: 2, memory_limit: 256, points: 100, compare: 'numbers',
  abs: null, rel: null, ignore_case: false, function: null, solution: '',
  language: (languages.find(({ id }) => course.languages.some((each) => each.id === id))
    ?? languages[0]).id,
  tests: [true, false].map((shown) => ({ name: '1', public: shown, input: '', answer: null })),
});

/** @param {string} title */
const idFrom = (title) => title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')
  .replace(/^-|-$/g, '').slice(0, 64);

/**
 * Shows the statement as students will see it, and how the function is declared.
 * @param {Exercise} exercise
 * @param {AbortSignal} signal
 */
function previews(exercise, signal) {
  const statement = h('section', { class: 'author-preview', 'aria-label': t('authorPreview') });
  const declaration = h('div', { class: 'stack author-close' });
  let timer = 0;
  const refresh = poll(signal, RETRY_MS, async () => {
    const { html, declarations } = await post('~/exercise-preview',
      { statement: exercise.statement, function: exercise.function }, '');
    const shown = { html, lang: language, pdf: null, samples: [], downloads: [] };
    statement.replaceChildren(html
      ? statementBody(/** @type {Statement} */ (/** @type {unknown} */ (shown)), exercise.title)
      : h('p', { class: 'muted' }, t('authorPreviewEmpty')));
    const text = exercise.function?.name && declarations[exercise.language];
    declaration.replaceChildren(...toNodes(text
      && [h('small', {}, t('authorDeclaration')), h('pre', { class: 'author-data' }, text)]));
    return 'done';
  }, (error) => statement.replaceChildren(notice('bad', formatError(error))));

  function soon() {
    clearTimeout(timer);
    timer = setTimeout(refresh, PREVIEW_PAUSE_MS);
  }
  return { statement, declaration, soon };
}

/**
 * @param {ReturnType<typeof openDraft>} draft
 * @param {boolean} isNew
 */
function draftTools(draft, isNew) {
  async function discard() {
    if (!await confirmed(t('authorDiscardDraft'), t('authorConfirmDiscard'))) return;
    draft.forget();
    showPage();
  }

  async function useExample() {
    const { exercise } = draft.typed;
    if (!await confirmed(t('authorUseExample'), t('authorConfirmExample'))) return;
    const example = await get(`~/exercise-example?${new URLSearchParams({
      kind: exercise.function ? 'function' : 'exercise', locale: language,
      language: EXAMPLE_LANGUAGES.includes(exercise.language) ? exercise.language : 'python3',
    })}`);
    draft.replace({ ...example, title: exercise.title });
    showPage();
  }

  return [
    isNew && button(t('authorUseExample'), useExample),
    draft.isResumed && button(t('authorDiscardDraft'), discard),
  ];
}

/**
 * @param {string} id empty for a new one
 * @param {ProblemSource | null} source
 * @param {ProblemLibrary} library
 * @param {AbortSignal} signal
 */
function exerciseForm(id, source, library, signal) {
  const draft = openDraft(id, source?.exercise ?? blankExercise(library), source?.version ?? '');
  const { exercise } = draft.typed;
  const unkept = h('p', { class: 'notice warn', hidden: true }, t('draftNotKept'));
  const keep = () => unkept.toggleAttribute('hidden', draft.keep());
  const preview = previews(exercise, signal);
  const tests = testsEditor(exercise, keep);
  const solution = sourceEditor(draft.solutionName, t('authorSolution'), signal);
  const status = h('span', { class: 'muted', role: 'status' });
  const idInput = h('input', {
    value: draft.typed.id, maxlength: 64, autocapitalize: 'none', spellcheck: 'false',
    placeholder: idFrom(exercise.title),
    oninput(event) {
      draft.typed.id = event.target.value;
      keep();
    },
  });
  const colour = () => solution.show(library.languages.find((it) => it.id === exercise.language));

  function changed() {
    keep();
    preview.soon();
    tests.redraw();
    idInput.placeholder = idFrom(exercise.title);
  }

  /** @type {(key: 'title' | 'statement' | 'language') => (event: any) => void} */
  const typing = (key) => (event) => {
    exercise[key] = event.target.value;
    changed();
    if (key === 'language') colour();
  };

  async function save() {
    if (tests.isSending()) throw new Error(t('authorSendingInputs'));
    const body = { exercise: forSaving(exercise, solution.text()) };
    const savedId = id || draft.typed.id.trim() || idFrom(exercise.title);
    status.replaceChildren(t('authorRunning'));
    try {
      const reply = await (source
        ? postPatiently(`${problemRoute(id)}/source`, { ...body, version: source.version })
        : postPatiently('~/problems', { ...body, id: savedId }));
      draft.forget();
      if (!signal.aborted) showSaved(savedId, { changed_answers: [], ...reply });
    } finally {
      status.replaceChildren();
      requestAnimationFrame(() =>
        element.querySelector('.failure')?.scrollIntoView({ block: 'nearest' }));
    }
  }

  const element = form(save,
    card(t('authorStatement'),
      h('div', { class: 'author-names' },
        field(t('authorTitle'), h('input', {
          value: exercise.title, required: true, maxlength: 100, oninput: typing('title'),
        })),
        !id && field(t('authorOptionalId'), idInput)),
      h('div', { class: 'columns even' },
        field(t('authorStatementField'),
          h('textarea', { rows: 11, oninput: typing('statement') }, exercise.statement)),
        h('div', { class: 'field author-stretch' },
          h('span', {}, t('authorPreview')), preview.statement))),
    card(t('authorJudging'), settingsEditor(exercise, changed)),
    card(t('authorInputs'), tests.element),
    card(t('authorSolution'),
      h('p', { class: 'muted' }, t('authorSolutionHelp')),
      h('div', { class: 'author-fields' }, field(t('language'),
        h('select', { onchange: typing('language') },
          options(languageChoices(library, exercise), exercise.language)))),
      preview.declaration, solution.element),
    unkept,
    id && h('p', { class: 'muted' }, t('authorChangeRule')),
    h('div', { class: 'row' }, h('button', { class: 'primary' }, t('authorSaveExercise')), status));
  element.classList.add('author-form');
  // Enter in a short field would otherwise change the problem for the whole class.
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  queueMicrotask(colour);

  return [
    pageHead(t(id ? 'authorEditExercise' : 'authorWrite'), draftTools(draft, !id)),
    !library.can_run && notice('warn', t('authorCannotRun')),
    draft.isResumed && (draft.isStale
      ? notice('warn', t('authorStaleDraft'))
      : notice('info', t('authorResumed'))),
    element,
  ];
}

/** @type {(library: ProblemLibrary, exercise: Exercise) => string[][]} */
const languageChoices = ({ languages }, { language: own }) =>
  [...new Map([[own, own], ...languages.map(({ id, name }) => /** @type {const} */ ([id, name]))])];

/** @param {Visit} visit */
export function exercisePage({ id, signal }) {
  const element = h('div', { class: 'stack' }, empty(t('loading')));
  poll(signal, RETRY_MS, async () => {
    /** @type {[ProblemLibrary, ProblemSource | null]} */
    const [library, source] = await Promise.all([
      get('~/problem-library'), id ? get(`${problemRoute(id)}/source`) : null,
    ]);
    if (signal.aborted) return 'done';
    element.replaceChildren(...toNodes(source && !source.exercise
      ? [pageHead(t('authorEditExercise')), notice('info', t('authorNotAnExercise'))]
      : exerciseForm(id, source, library, signal)));
    notify();
    return 'done';
  }, (error) =>
    element.replaceChildren(pageHead(t('cannotShow')), notice('bad', formatError(error))));
  const back = id ? problemAddress(id) : '#/problems';
  return [h('a', { href: back }, `← ${t('authorBack')}`), element];
}
