// Where a team gives its program: files or pasted text, and the language.

import { accountKey, draftKey, recall, remember } from '../core/storage.js';
import { store } from '../core/store.js';
import { formatSize } from '../text/format.js';
import { t } from '../text/language.js';
import { draftArea, field, options } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { live, patch } from '../widgets/live.js';

/** @type {Map<string, File[]>} by problem, so that the choice outlives a look at another page */
const chosenFiles = new Map();

const languages = () => [...store.languages.values()].filter(({ id }) => id !== 'output');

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
export function sourcePicker({ id, output_only: outputOnly }, signal) {
  const modeKey = draftKey(`mode/${id}`);
  const pasteLanguageKey = draftKey(`language/${id}`);
  const usualLanguage = () => recall(accountKey('language'), '');
  const files = () => chosenFiles.get(id) ?? [];
  /** @type {boolean} */
  let pasting = !outputOnly && recall(modeKey, false);

  const languageChoice = live(signal, h('select', { onchange: rememberLanguage }), () =>
    options([['', t('chooseLanguage')], ...languages().map((each) => [each.id, each.name])]));
  const pasted = draftArea(`source/${id}`,
    { class: 'source', rows: 14, spellcheck: 'false', autocapitalize: 'none', wrap: 'off' });
  const pasteField = field(t('sourceCode'), pasted);
  const fileNames = h('span', { class: 'file-names' });
  const fileInput = h('input', {
    type: 'file', multiple: true, class: 'offscreen',
    onchange: (event) => choose(event.target.files),
  });
  const dropZone = h('label', {
    class: 'drop-zone',
    ondragover: (event) => event.preventDefault(),
    ondrop(event) {
      event.preventDefault();
      choose(event.dataTransfer.files);
    },
  }, fileInput, h('b', {}, t(outputOnly ? 'chooseOutputs' : 'chooseFiles')), fileNames);

  function rememberLanguage() {
    if (!languageChoice.value) return;
    remember(accountKey('language'), languageChoice.value);
    if (pasting) remember(pasteLanguageKey, languageChoice.value);
  }

  /** @param {Iterable<File> | null} chosen */
  function choose(chosen) {
    chosenFiles.set(id, [...chosen ?? []]);
    // Otherwise choosing the same file again, after an edit, would go unnoticed.
    fileInput.value = '';
    show();
  }

  function show() {
    pasteField.hidden = !pasting;
    dropZone.hidden = pasting;
    patch(fileNames, files().length
      ? files().map(({ name, size }) => h('code', {}, `${name} (${formatSize(size)})`))
      : t('orDropThem'));
    const wanted = pasting
      ? recall(pasteLanguageKey, usualLanguage())
      : guessLanguage(files(), usualLanguage());
    const onlyOne = languages().length === 1 ? languages()[0].id : '';
    languageChoice.value = store.languages.has(wanted) ? wanted : onlyOne;
  }
  show();

  /** @type {(label: string, paste: boolean) => Node} */
  const modeChoice = (label, paste) => h('label', {}, h('input', {
    type: 'radio', name: 'mode', checked: paste === pasting,
    onchange() {
      pasting = paste;
      remember(modeKey, paste);
      show();
    },
  }), label);

  function pastedFile() {
    const language = store.languages.get(languageChoice.value);
    if (!pasted.value.trim()) throw new Error(t('nothingPasted'));
    if (!language) throw new Error(t('noLanguage'));
    return new File([pasted.value], `main.${language.extensions[0]}`);
  }

  return {
    element: h('div', { class: 'stack' },
      !outputOnly && h('div', { class: 'segments', role: 'radiogroup', 'aria-label': t('source') },
        modeChoice(t('uploadMode'), false), modeChoice(t('pasteMode'), true)),
      dropZone, pasteField, !outputOnly && field(t('language'), languageChoice)),

    /** The parts that a submission and a trial share. Throws what the team must put right. */
    async read() {
      const sources = pasting ? [pastedFile()] : await Promise.all(files().map(snapshot));
      if (sources.length === 0) throw new Error(t('noFile'));
      const body = new FormData();
      body.set('problem', id);
      if (!outputOnly && languageChoice.value) body.set('language', languageChoice.value);
      for (const source of sources) body.append('code[]', source);
      return body;
    },

    /** Pasted text stays, to be corrected. */
    sent: () => pasting || choose([]),
  };
}
