// The pages that make and edit an assignment. What is typed outlives them until it is saved.

import { get, update } from '../../core/api.js';
import { postOnce } from '../../core/once.js';
import { draftKey, recall, remember } from '../../core/storage.js';
import { showPage } from '../../shell/router.js';
import { t } from '../../text/language.js';
import { button, form } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { notice, pageHead, table } from '../../widgets/layout.js';
import { patch } from '../../widgets/live.js';
import { assignmentAddress, assignmentRoute, buttonLink } from '../links.js';
import { readingPage } from '../reading.js';
import { AssignmentFields } from './assignment-fields.js';
import { blankValues, differences, freeId, settingsOf, valuesOf } from './assignment-values.js';
import { markMove, personText, warningNotices } from './parts.js';

/** @typedef {import('./assignment-values.js').AssignmentValues} AssignmentValues */

/** @param {Visit} visit */
export function newAssignmentPage({ signal }) {
  /** @type {() => Promise<[Assignment[], ClassListProblem[]]>} */
  const read = () => Promise.all([get('~/assignments'), get('~/problems')]);
  return readingPage(signal, read, ([others, offered]) => [
    pageHead(t('tcNewAssignment')),
    editor(blankValues(freeId(others)), offered,
      (values) => postOnce('~/assignments', settingsOf(values))),
  ], () => Infinity);
}

/** @param {Visit} visit */
export function editAssignmentPage(visit) {
  /** @type {() => Promise<[Assignment, ClassListProblem[]]>} */
  const read = () => Promise.all([get(assignmentRoute(visit.id)), get('~/problems')]);
  return readingPage(visit.signal, read, ([saved, offered]) => [
    pageHead(t('tcEditNamed', { name: saved.title })),
    editor(valuesOf(saved), offered, (values) => saveEdits(saved, values), saved.id),
  ], () => Infinity);
}

/**
 * @param {AssignmentValues} first
 * @param {ClassListProblem[]} offered
 * @param {(values: AssignmentValues) => Promise<Assignment | null>} save null if it was called off
 * @param {string} [savedId]
 */
function editor(first, offered, save, savedId) {
  const slot = draftKey(`assignment/${savedId ?? ''}`);
  /** @type {Partial<AssignmentValues>} */
  const draft = recall(slot, {});
  const values = structuredClone({ ...first, ...draft });
  const body = h('div', { class: 'stack' });
  const fields = new AssignmentFields(values, offered, () => {
    remember(slot, differences(first, values));
    patch(body, fields.draw(!savedId, false));
  });
  patch(body, fields.draw(!savedId, true));
  // The browser cannot point at a fault in a part that is folded away.
  body.addEventListener('invalid', ({ target }) =>
    /** @type {Element} */ (target).closest('details')?.setAttribute('open', ''), true);

  async function submit() {
    const saved = await save(values);
    if (!saved) return;
    remember(slot, null);
    location.hash = assignmentAddress(saved.id);
  }

  function discard() {
    remember(slot, null);
    showPage();
  }

  return h('div', { class: 'stack assignment-editor', 'data-unmanaged': true },
    Object.keys(draft).length > 0 && notice('info', h('div', { class: 'row spread' },
      t('tcDraftKept'), button(t('tcDiscardDraft'), discard))),
    form(submit, body, h('div', { class: 'row' },
      h('button', { class: 'primary' }, t(savedId ? 'tcSave' : 'tcMakeAssignment')),
      buttonLink(savedId ? assignmentAddress(savedId) : '#/assignments', t('cancel')))));
}

/** @type {(saved: Assignment, values: AssignmentValues) => Promise<Assignment | null>} */
async function saveEdits(saved, values) {
  const changes = differences(settingsOf(valuesOf(saved), saved), settingsOf(values, saved));
  if (Object.keys(changes).length === 0) return saved;
  /** @type {{marks: MovedMark[], warnings: string[]}} */
  const { marks, warnings } = await update(`${assignmentRoute(saved.id)}?preview=true`, changes);
  const fresh = warnings.filter((each) => !saved.warnings?.includes(each));
  const leavesGradebook = !saved.practice && values.kind === 'practice';
  const agrees = (marks.length + fresh.length === 0 && !leavesGradebook)
    || await confirmed(t('tcSaveChanges'),
      marks.length > 0 ? t('tcMarksWillMove', { count: marks.length }) : t('tcBeforeSaving'),
      leavesGradebook && notice('warn', t('tcLeavesGradebook')),
      warningNotices(fresh), marks.length > 0 && movedMarks(marks));
  return agrees ? update(assignmentRoute(saved.id), changes) : null;
}

/** @param {MovedMark[]} marks */
const movedMarks = (marks) => h('div', { class: 'short-list' },
  table(marks, (each) => each.student_id, [
    { title: t('tcStudent'), class: 'name', cell: (one) => personText(one.name, one.student_id) },
    { title: t('tcTheMark'), class: 'numeric', cell: (one) => markMove(one.before, one.after) },
  ]));
