// The rubric, the adjustment and the feedback.

import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button, field } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { spokenOnly } from '../../widgets/layout.js';
import { itemField, pointsFor } from './fields.js';

/**
 * @param {import('./sheet.js').Sheet} sheet
 * @param {() => void} changed
 */
export function markFields(sheet, changed) {
  /** @type {(name: string, value: string) => void} */
  function set(name, value) {
    sheet.mine = { ...sheet.mine, [name]: value };
    changed();
  }
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target: { name, value, type, checked } }) =>
    set(name, type === 'checkbox' && !checked ? '' : value);

  /** @param {RubricItem} item */
  function itemRow(item) {
    const name = itemField(item.id);
    const isWhole = pointsFor(item, sheet.mine) === item.points;
    return h('div', { class: 'rubric-item', 'data-key': name },
      h('label', {}, h('span', {}, item.title),
        h('input', { name, inputmode: 'decimal', autocomplete: 'off', oninput })),
      button([
        spokenOnly(t('mkGiveWhole', { title: item.title })),
        h('span', { 'aria-hidden': 'true' }, isWhole ? '✓ ' : '/ '), formatScore(item.points),
      ], () => set(name, isWhole ? '' : String(item.points)),
      { 'aria-pressed': String(isWhole), title: t('mkGiveWhole', { title: item.title }) }));
  }

  return [
    sheet.rubric().map(itemRow),
    h('div', { class: 'rubric-item adjustment' },
      h('label', {},
        h('span', {}, t('mkField_adjustment'),
          h('small', { class: 'remark' }, t('mkAdjustmentHelp'))),
        h('input', { name: 'adjustment', autocomplete: 'off', oninput }))),
    field(t('mkField_feedback'), h('textarea', { name: 'feedback', rows: 3, oninput })),
    h('label', { class: 'check' },
      h('input', { type: 'checkbox', name: 'done', value: 'yes', oninput }), t('mkField_done')),
  ];
}

/**
 * A redraw leaves what is in a field alone, so this follows each one.
 * @param {HTMLFormElement} element
 * @param {MarkFields} fields
 */
export function fillFields(element, fields) {
  for (const control of element.elements) {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) continue;
    const value = fields[control.name] ?? '';
    if (control instanceof HTMLInputElement && control.type === 'checkbox') {
      control.checked = Boolean(value);
    } else if (control.value !== value) {
      control.value = value;
    }
  }
}
