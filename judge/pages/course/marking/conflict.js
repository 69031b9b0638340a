// Two markers' versions side by side, to choose from.

import { t } from '../../text/language.js';
import { form } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { member } from '../course.js';
import { formatCourseTime } from '../times.js';
import { fieldTitle } from './fields.js';

/** @param {string | null | undefined} username */
export const otherMarker = (username) =>
  !username || username === member()?.username ? t('mkOtherWindow') : username;

/** @param {Marking} marking */
export const whoAndWhen = ({ marker, time }) =>
  ({ name: otherMarker(marker), time: time ? formatCourseTime(time) : '' });

/** @type {(name: string, value: string) => string} */
const shownValue = (name, value) =>
  name === 'done' ? t(value ? 'mkStage_done' : 'mkNotDone') : value || t('mkBlank');

/**
 * @param {import('./sheet.js').Sheet} sheet
 * @param {() => unknown} settled
 */
export function conflictCard(sheet, settled) {
  if (!sheet.theirs) return null;
  const other = whoAndWhen(sheet.theirs);

  /** @param {ReturnType<typeof sheet.disputes>[number]} dispute */
  function choices({ name, mine, theirs, side }) {
    /** @type {(value: string, title: string, text?: string) => Node} */
    const choice = (value, title, text) => h('label', { class: 'version' },
      h('input', { type: 'radio', name, value, required: true, checked: value === side }),
      h('span', {}, h('small', {}, title), h('span', { class: 'verbatim' }, text)));
    return h('fieldset', { 'data-key': `${name} ${side}` },
      h('legend', {}, fieldTitle(sheet.rubric(), name)),
      choice('mine', t('mkYours'), shownValue(name, mine)),
      choice('theirs', t('mkTheirs', other), shownValue(name, theirs)),
      name === 'feedback' && mine && theirs && choice('both', t('mkBoth')));
  }

  // The key drops choices that were made about an older version.
  return h('section', { class: 'card stack conflict', 'data-key': sheet.theirs.version },
    h('h2', { role: 'alert' }, t('mkConflict', other)),
    h('p', {}, t('mkConflictHelp')),
    form((chosen) => {
      sheet.settle(chosen);
      return settled();
    }, sheet.disputes().map(choices), h('button', { class: 'primary' }, t('mkSaveChosen'))));
}
