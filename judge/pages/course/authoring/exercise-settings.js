// The fields of an exercise's form that say what students write, and how it is judged.

import { t } from '../../text/language.js';
import { button, field, options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { patch } from '../../widgets/live.js';

const MODES = /** @type {const} */ (['numbers', 'tokens', 'lines', 'exact', 'pattern']);
const SCALARS = ['int', 'long', 'float', 'bool', 'string'];
const TYPES = [
  ...SCALARS, ...SCALARS.map((type) => `list<${type}>`),
  ...SCALARS.map((type) => `list<list<${type}>>`),
];

/** @type {(label: string, type: string, choose: (type: string) => void) => Node} */
const typeField = (label, type, choose) => field(label,
  h('select', { onchange: (event) => choose(event.target.value) },
    options([...new Set([...TYPES, type])].map((each) => [each, each]), type)));

/**
 * @param {FunctionSignature} signature
 * @param {() => void} changed
 */
function signatureFields(signature, changed) {
  /** @param {() => unknown} change */
  function act(change) {
    change();
    changed();
  }
  const types = signature.arguments;
  return [
    h('div', { class: 'author-fields', 'data-key': 'signature' },
      field(t('authorFunctionName'), h('input', {
        value: signature.name, required: true, pattern: '[A-Za-z_][A-Za-z0-9_]*',
        spellcheck: 'false', autocapitalize: 'none', placeholder: 'count_vowels',
        oninput: (event) => act(() => { signature.name = event.target.value; }),
      })),
      typeField(t('authorReturns'), signature.returns,
        (type) => act(() => { signature.returns = type; })),
      types.map((each, i) => typeField(t('authorArgument', { number: i + 1 }), each,
        (type) => act(() => { types[i] = type; })))),
    h('div', { class: 'row' },
      button(t('authorAddArgument'), () => act(() => types.push('int'))),
      types.length > 0 && button(t('authorDropArgument'), () => act(() => types.pop()))),
    h('small', {}, t('authorFunctionHelp')),
  ];
}

/**
 * @param {Exercise} exercise which it changes
 * @param {() => void} changed
 */
export function settingsEditor(exercise, changed) {
  const element = h('div', { class: 'stack' });
  // Looking at the other kind loses nothing.
  let signature = exercise.function ?? { name: '', arguments: ['int'], returns: 'int' };
  let mode = exercise.compare;

  /** @param {Partial<Exercise>} [settings] */
  function set(settings) {
    Object.assign(exercise, settings);
    changed();
    patch(element, draw());
  }

  /** @param {boolean} isFunction */
  function chooseKind(isFunction) {
    if (isFunction) mode = exercise.compare;
    else signature = exercise.function ?? signature;
    set({ function: isFunction ? signature : null, compare: isFunction ? 'tokens' : mode });
  }

  /** @type {(isFunction: boolean, label: string) => Node} */
  const kind = (isFunction, label) => h('label', {}, h('input', {
    type: 'radio', name: 'kind', checked: isFunction === Boolean(exercise.function),
    onchange: () => chooseKind(isFunction),
  }), label);

  /**
   * @param {'abs' | 'rel' | 'time_limit' | 'memory_limit' | 'points'} key
   * @param {string} label
   */
  const number = (key, label) => h('div', { 'data-key': key }, field(label, h('input', {
    type: 'number', min: 0, step: 'any', value: exercise[key],
    required: key !== 'abs' && key !== 'rel',
    oninput({ target }) {
      Object.assign(exercise, { [key]: target.value === '' ? null : Number(target.value) });
      changed();
    },
  })));

  function draw() {
    const chosen = MODES.find((each) => each === exercise.compare) ?? 'tokens';
    const takesTolerance = chosen === 'tokens' || chosen === 'numbers';
    return [
      h('div', { class: 'segments', role: 'radiogroup', 'aria-label': t('authorKind') },
        kind(false, t('authorKindProgram')), kind(true, t('authorKindFunction'))),
      exercise.function
        ? signatureFields(exercise.function, () => set())
        : h('div', { class: 'stack author-close' },
            field(t('authorCompare'),
              h('select', { onchange: (event) => set({ compare: event.target.value }) },
                options(MODES.map((each) => [each, t(`authorMode_${each}`)]), chosen))),
            h('small', {}, t(`authorModeHelp_${chosen}`))),
      h('div', { class: 'author-fields', 'data-key': 'limits' },
        takesTolerance && number('abs', t('authorAbs')),
        number('time_limit', t('authorSeconds')), number('points', t('authorPoints'))),
      h('details', {}, h('summary', {}, t('authorMoreSettings')),
        h('div', { class: 'author-fields author-gap' },
          number('memory_limit', t('authorMebibytes')),
          takesTolerance && number('rel', t('authorRel')),
          h('label', { class: 'check' }, h('input', {
            type: 'checkbox', checked: exercise.ignore_case,
            onchange: (event) => set({ ignore_case: event.target.checked }),
          }), t('authorIgnoreCase')))),
    ];
  }

  patch(element, draw());
  return element;
}
