// Where a team gives its program: files or the editor's text, and the language.

import { accountKey, draftKey, draftNames, recall, remember } from '../core/storage.js';
import { store } from '../core/store.js';
import { formatSize } from '../text/format.js';
import { t } from '../text/language.js';
import { field, options } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { sourceEditor } from '../widgets/editor.js';
import { live, patch } from '../widgets/live.js';

/** @type {Map<string, File[]>} by problem, so that the choice outlives a look at another page */
const chosenFiles = new Map();

const languages = () => [...store.languages.values()].filter(({ id }) => id !== 'output');

/** Whether any editor holds a text other than the one that was last submitted from it. */
export const hasUnsentCode = () => draftNames().some((name) => {
  const text = name.startsWith('source/') ? recall(draftKey(name), '') : '';
  return text.trim() !== '' && text !== recall(draftKey(`submitted/${name}`), '');
});

/**
 * @param {File[]} files
 * @param {string} preferred wins if it fits: PyPy and Python share an extension
 */
function guessLanguage(files, preferred) {
  const endings = files.map(({ name }) => name.slice(name.lastIndexOf('.') + 1));
  for (const tried of [endings, endings.map((ending) => ending.toLowerCase())]) {
    const fitting = languages().filter((each) => each.extensions.some((e) => tried.includes(e)));
    if (fitting.length) return (fitting.find(({ id }) => id === preferred) ?? fitting[0]).id;
  }
  return '';
}

/**
 * Reads a file before it is sent: a browser refuses one that has changed since it was chosen, and
 * would report that as a network failure.
 * @param {File} file
 */
async function snapshot(file) {
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    throw new Error(t('fileChanged', { name: file.name }));
  }
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
export function sourcePicker({ id, label, output_only: outputOnly }, signal) {
  const modeKey = draftKey(`mode/${id}`);
  const draftLanguageKey = draftKey(`language/${id}`);
  const usualLanguage = () => recall(accountKey('language'), '');
  const files = () => chosenFiles.get(id) ?? [];

  const languageChoice = live(signal, h('select', { onchange: changeLanguage }), () =>
    options([['', t('chooseLanguage')], ...languages().map((each) => [each.id, each.name])]));
  const editor = sourceEditor(`source/${id}`, t('sourceCode'), signal);
  /** @type {boolean} */
  let editing = !outputOnly
    && recall(modeKey, editor.text() !== '' || recall(accountKey('editing'), true));
  const fileNames = h('span', { class: 'file-names' });
  const fileInput = h('input', {
    type: 'file', multiple: true, class: 'offscreen',
    onchange: (event) => choose(event.target.files),
  });
  const dropZone = h('label', { class: 'drop-zone', ondragover: (event) => event.preventDefault() },
    fileInput, h('b', {}, t(outputOnly ? 'chooseOutputs' : 'chooseFiles')), fileNames);

  const chosenLanguage = () => store.languages.get(languageChoice.value);
  const showEditor = () => editing && editor.show(chosenLanguage() ?? languages()[0]);

  function changeLanguage() {
    showEditor();
    if (!languageChoice.value) return;
    remember(accountKey('language'), languageChoice.value);
    if (editing) remember(draftLanguageKey, languageChoice.value);
  }

  /** @param {Iterable<File> | null} chosen */
  function choose(chosen) {
    chosenFiles.set(id, [...chosen ?? []]);
    // Otherwise choosing the same file again, after an edit, would go unnoticed.
    fileInput.value = '';
    show();
  }

  function show() {
    editor.element.hidden = !editing;
    dropZone.hidden = editing;
    patch(fileNames, files().length
      ? files().map(({ name, size }) => h('code', {}, `${name} (${formatSize(size)})`))
      : t('orDropThem'));
    const wanted = editing
      ? recall(draftLanguageKey, usualLanguage())
      : guessLanguage(files(), usualLanguage());
    const onlyOne = languages().length === 1 ? languages()[0].id : '';
    languageChoice.value = store.languages.has(wanted) ? wanted : onlyOne;
    showEditor();
  }
  show();

  /** @param {boolean} edits */
  const modeInput = (edits) => h('input', {
    type: 'radio', name: 'mode', checked: edits === editing,
    onchange() {
      editing = edits;
      remember(modeKey, edits);
      remember(accountKey('editing'), edits);
      show();
    },
  });
  const fileMode = modeInput(false);

  /** @param {DragEvent} event */
  function takeDropped(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    fileMode.click();
    choose(event.dataTransfer.files);
  }
  dropZone.addEventListener('drop', takeDropped);
  // Before CodeMirror, which would put the file into the middle of the draft, as if it were UTF-8.
  editor.element.addEventListener('drop', takeDropped, { capture: true });

  /** @param {string} name for the editor's text */
  async function sources(name) {
    if (editing && !editor.text().trim()) throw new Error(t('nothingWritten'));
    if (editing) return [new File([editor.text()], name)];
    if (files().length === 0) throw new Error(t('noFile'));
    return Promise.all(files().map(snapshot));
  }

  return {
    element: h('div', { class: 'stack' },
      !outputOnly && h('div', { class: 'source-choices' },
        h('div', { class: 'segments', role: 'radiogroup', 'aria-label': t('source') },
          h('label', {}, modeInput(true), t('editorMode')),
          h('label', {}, fileMode, t('uploadMode'))),
        field(t('language'), languageChoice)),
      dropZone, editor.element),

    /** Its files as they are to be printed, for which no language is needed. */
    printable: () => sources([label, ...chosenLanguage()?.extensions.slice(0, 1) ?? []].join('.')),

    /** The parts that a submission and a trial share. Throws what the team must put right. */
    async read() {
      const chosen = await sources(`main.${chosenLanguage()?.extensions[0]}`);
      if (editing && !chosenLanguage()) throw new Error(t('noLanguage'));
      if (editing) remember(draftLanguageKey, languageChoice.value);
      const body = new FormData();
      body.set('problem', id);
      if (!outputOnly && languageChoice.value) body.set('language', languageChoice.value);
      for (const source of chosen) body.append('code[]', source);
      return body;
    },

    /** The editor's text stays, to be corrected. */
    sent: () => editing ? remember(draftKey(`submitted/source/${id}`), editor.text()) : choose([]),
  };
}
