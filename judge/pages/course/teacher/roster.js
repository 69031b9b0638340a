// A new list of the class, and what it would change.

import { post } from '../../core/api.js';
import { postOnce } from '../../core/once.js';
import { t } from '../../text/language.js';
import { field, form } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { card, facts, notice, pageHead } from '../../widgets/layout.js';
import { toast } from '../../widgets/toast.js';
import { backLink, choice, counted, folded, help, personText, warningNotices } from './parts.js';
import { encodingChoice, filePicker, isStale, previewer } from './previewing.js';
import { printSlips } from './slips.js';

const KINDS = /** @type {const} */ (['added', 'changed', 'restored', 'dropped']);
const PROFILE = /** @type {const} */ (['name', 'section', 'email']);
const MOST_UNFOLDED = 12;

export function rosterPage() {
  /** @type {File | undefined} */
  let file;
  const outcome = h('div', { class: 'stack previewed' });
  const preview = previewer(outcome,
    () => file && post(route({ preview: 'true', drop: 'true' }), body(file)), changesCard);
  const encoding = encodingChoice(preview);

  /** @param {Record<string, string>} query */
  const route = (query) =>
    `~/roster?${new URLSearchParams({ ...query, encoding: encoding.menu.value })}`;

  /** @param {Record<string, string>} values */
  async function apply(values) {
    if (!file || isStale(outcome)) return;
    /** @type {RosterChanges} */
    const done = await postOnce(route({ drop: String('drop' in values) }), body(file));
    toast(t('tcRosterTaken'));
    if (done.slips.length > 0) printSlips(done.slips);
    else location.hash = '#/students';
  }

  /** @param {RosterChanges} changes */
  function changesCard(changes) {
    const isIdle = KINDS.every((kind) => changes[kind].length === 0);
    const count = changes.dropped.length;
    return card(t('tcWhatWouldChange'),
      warningNotices(changes.warnings),
      facts([
        ...KINDS.map((kind) =>
          /** @type {[string, Child]} */ ([t(`tcRoster_${kind}`), changes[kind].length])),
        [t('tcRoster_unchanged'), changes.unchanged],
      ]),
      KINDS.map((kind) => nameList(t(`tcRoster_${kind}`), changes[kind])),
      isIdle
        ? notice('good', t('tcRosterIsSame'))
        : form(apply,
            count > 0 && choice(t('tcDropUnlisted', { count }), { name: 'drop' }, t('tcDropHelp')),
            changes.added.length > 0 && help(t('tcAddedGetSlips')),
            h('div', {}, h('button', { class: 'primary' }, t('tcApplyRoster')))));
  }

  const picker = filePicker('.csv,.tsv,.txt', (chosen) => {
    file = chosen;
    // An agreement to drop one list's students is none to drop another's.
    outcome.replaceChildren();
    preview();
  });
  return h('div', { class: 'stack narrow-page' },
    backLink('#/students', t('tcStudents')), pageHead(t('tcUploadRoster')),
    h('section', { class: 'card stack' },
      h('p', {}, t('tcRosterHelp')), h('pre', { class: 'roster-example' }, t('tcRosterExample')),
      field(t('tcRosterFile'), picker), encoding.element),
    outcome);
}

/** @param {File} file */
function body(file) {
  const made = new FormData();
  made.set('file', file);
  return made;
}

/** @type {(label: string, entries: RosterEntry[]) => Child} */
const nameList = (label, entries) => entries.length > 0
  && folded(counted(label, entries.length), entries.length <= MOST_UNFOLDED,
    h('ul', { class: 'name-list' }, entries.map(({ id, name, before, after }) =>
      h('li', {}, personText(name, id), before && after && PROFILE.map((part) =>
        before[part] !== after[part]
        && h('small', { class: 'remark' }, `${before[part] || '–'} → ${after[part] || '–'}`))))));
