// The fields of an assignment's form. Each writes what is typed into the values.

import { newRequestKey } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button, field, options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { card, notice } from '../../widgets/layout.js';
import { zoneNote } from '../times.js';
import { DAY, HOUR, lateExample, periodText, WEEK } from './late-rule.js';
import { choice, folded, help } from './parts.js';

/** The worked example is of work that earns this share of the marks. */
const EXAMPLE_SHARE = 0.8;

/** Never that of an item which was taken out, whose points would come back with it. */
const newItemId = () => newRequestKey().replaceAll('-', '').slice(0, 16);

/** @type {(label: string, control: Element) => Element} fields come and go, so each has a key */
function keyedField(label, control) {
  const element = field(label, control);
  element.dataset.key = label;
  return element;
}

export class AssignmentFields {
  #values;
  #offered;
  #changed;

  /**
   * @param {import('./assignment-values.js').AssignmentValues} values
   * @param {ClassListProblem[]} offered
   * @param {() => void} changed
   */
  constructor(values, offered, changed) {
    this.#values = values;
    this.#offered = offered;
    this.#changed = changed;
  }

  /** @type {(isNew: boolean, unfolds: boolean) => Child} */
  draw = (isNew, unfolds) => [
    this.#naming(isNew), this.#problems(), this.#times(),
    h('section', { class: 'card stack' },
      this.#attempts(unfolds), this.#rubric(unfolds), this.#disclosure(unfolds)),
  ];

  /** @type {<T extends object>(owner: T, key: keyof T) => Attributes} */
  #bound = (owner, key) => ({
    value: String(owner[key]),
    oninput: ({ target }) => {
      Reflect.set(owner, key, target.type === 'checkbox' ? target.checked : target.value);
      this.#changed();
    },
  });

  /** @type {<T extends object>(owner: T, key: keyof T, attributes?: Attributes) => Element} */
  #input = (owner, key, attributes) =>
    h('input', { autocomplete: 'off', ...this.#bound(owner, key), ...attributes });

  /** @type {<T extends object>(owner: T, key: keyof T, choices: string[][]) => Element} */
  #menu = (owner, key, choices) =>
    h('select', this.#bound(owner, key), options(choices, String(owner[key])));

  /** @type {(label: string, change: () => void, attributes?: Attributes) => Node} */
  #action = (label, change, attributes) => button(label, () => {
    change();
    this.#changed();
  }, attributes);

  /** @type {(key: 'opens' | 'due' | 'closes', label: string) => Node} */
  #time = (key, label) => keyedField(label, this.#input(this.#values, key,
    { type: 'datetime-local', required: key === 'due', max: '9999-12-31T23:59' }));

  /** @param {{id: string, weight: string}} chosen */
  #worth = ({ id, weight }) =>
    Number(weight) * (this.#offered.find((each) => each.id === id)?.max_score ?? 0);

  #problemMarks = () => this.#values.problems.reduce((sum, each) => sum + this.#worth(each), 0);

  /** @param {boolean} isNew */
  #naming(isNew) {
    const values = this.#values;
    return h('section', { class: 'card stack', 'data-key': 'naming' },
      h('div', { class: 'field-row' },
        keyedField(t('tcTitle'), this.#input(values, 'title', { required: true })),
        isNew && keyedField(t('tcShortName'), this.#input(values, 'id', { required: true }))),
      isNew && h('small', {}, t('tcShortNameHelp')),
      keyedField(t('tcDescription'),
        h('textarea', { ...this.#bound(values, 'description'), rows: 3 }, values.description)));
  }

  #problems() {
    const { problems } = this.#values;
    const unused = this.#offered.filter(({ id }) => !problems.some((each) => each.id === id));
    const add = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      if (target.value) problems.push({ id: target.value, weight: '1' });
      target.value = '';
      this.#changed();
    };
    return card(t('problems'),
      problems.map((each, i) => this.#problemRow(each, i)),
      unused.length > 0 && keyedField(t('tcAddProblem'),
        h('select', { onchange: add, required: problems.length === 0 }, options([
          ['', t('tcChooseProblem')],
          ...unused.map((each) => [each.id, `${problemName(each)} (${each.id})`]),
        ]))),
      help(t('tcWeightHelp'), ' ', h('a', { href: '#/problems' }, t('tcToProblems'))));
  }

  /** @type {(chosen: {id: string, weight: string}, at: number) => Node} */
  #problemRow = (chosen, at) => {
    const { problems } = this.#values;
    const problem = this.#offered.find(({ id }) => id === chosen.id);
    const name = problem ? problemName(problem) : chosen.id;
    const moveUp = () => at > 0 && problems.splice(at - 1, 0, ...problems.splice(at, 1));
    return h('div', { class: 'item-row', role: 'group', 'aria-label': name, 'data-key': chosen.id },
      h('div', { class: 'item-name' }, h('b', {}, name),
        h('small', { class: 'remark' }, t('tcWorth', { marks: formatScore(this.#worth(chosen)) }))),
      field(t('tcWeight'),
        this.#input(chosen, 'weight', { type: 'number', min: 0, step: 'any', required: true })),
      this.#action(t('tcMoveUp'), moveUp, { 'aria-disabled': String(at === 0) }),
      this.#action(t('tcTakeOut'), () => problems.splice(at, 1)),
      problem?.fault && notice('bad', t('tcProblemIsBroken')));
  };

  #times() {
    const values = this.#values;
    const isMarked = values.kind === 'marked';
    const kinds = /** @type {const} */ (['marked', 'practice']);
    const policies = /** @type {const} */ (['free', 'costly', 'refused']);
    return card(t('tcWhen'),
      h('div', { class: 'field-row', role: 'radiogroup', 'aria-label': t('tcKind') },
        kinds.map((kind) => choice(t(`tcKind_${kind}`), {
          ...this.#bound(values, 'kind'),
          type: 'radio', name: 'kind', value: kind, checked: kind === values.kind,
        }, t(`tcKindHelp_${kind}`)))),
      h('div', { class: 'field-row', 'data-key': 'times' },
        this.#time('opens', t('tcOpensOptional')), isMarked && this.#time('due', t('tcDue'))),
      h('div', { class: 'field-row', 'data-key': 'late' },
        isMarked && keyedField(t('tcLateWork'),
          this.#menu(values, 'late', policies.map((each) => [each, t(`tcLate_${each}`)]))),
        !(isMarked && values.late === 'refused') && this.#time('closes', t('tcClosesOptional'))),
      isMarked && values.late === 'costly' && this.#penalty(),
      help(zoneNote()));
  }

  #penalty() {
    const { rule } = this.#values;
    const periods = new Set([...[DAY, HOUR, WEEK, 0].map(String), rule.minutes]);
    const max = rule.unit === '%' && 100;
    return [
      h('div', { class: 'field-row penalty', 'data-key': 'penalty' },
        field(t('tcPenalty'), this.#input(rule, 'amount',
          { type: 'number', min: 0, max, step: 'any', required: true })),
        field(t('tcPenaltyUnit'),
          this.#menu(rule, 'unit', [['%', t('tcUnitPercent')], ['points', t('tcUnitPoints')]])),
        field(t('tcPenaltyPeriod'),
          this.#menu(rule, 'minutes', [...periods].map((each) => [each, periodText(each)])))),
      notice('info', lateExample(rule, EXAMPLE_SHARE * (this.#problemMarks() || 100))),
    ];
  }

  /** @param {boolean} unfolds if it has anything unusual */
  #attempts(unfolds) {
    const values = this.#values;
    const ways = /** @type {const} */ (['best', 'last']);
    return folded(t('tcAttempts'), unfolds && (values.counts === 'last' || values.attempts !== ''),
      h('div', { class: 'field-row' },
        field(t('tcCounts'),
          this.#menu(values, 'counts', ways.map((way) => [way, t(`tcCounts_${way}`)]))),
        field(t('tcAttemptsEach'), this.#input(values, 'attempts',
          { type: 'number', min: 1, placeholder: t('tcAnyNumber') }))));
  }

  /** @param {boolean} unfolds */
  #rubric(unfolds) {
    const { rubric } = this.#values;
    const points = rubric.reduce((sum, item) => sum + Math.max(0, Number(item.points)), 0);
    const add = () => rubric.push({ id: newItemId(), title: '', points: '10' });
    return folded(t('tcRubric'), unfolds && rubric.length > 0,
      help(t('tcRubricHelp')),
      rubric.map((item, at) => h('div', { class: 'item-row', 'data-key': item.id },
        field(t('tcRubricItem'), this.#input(item, 'title', { required: true })),
        field(t('tcPoints'),
          this.#input(item, 'points', { type: 'number', step: 'any', required: true })),
        this.#action(t('tcTakeOut'), () => rubric.splice(at, 1)))),
      h('div', { class: 'row' }, this.#action(t('tcAddRubricItem'), add),
        points > 0 && help(t('tcFullMarksWillBe',
          { most: formatScore(this.#problemMarks() + points), points: formatScore(points) }))));
  }

  /** @param {boolean} unfolds */
  #disclosure(unfolds) {
    const values = this.#values;
    const names = /** @type {const} */ (['hide_results', 'share_marks', 'share_code'])
      .filter((name) => name !== 'hide_results' || values.kind === 'marked');
    return folded(t('tcWhatStudentsSee'), unfolds && names.some((name) => values[name]),
      names.map((name) => choice(t(`tcSetting_${name}`),
        { ...this.#bound(values, name), checked: values[name] }, t(`tcSettingHelp_${name}`))));
  }
}
