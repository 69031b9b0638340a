// Marks and comments that the server does not have yet. The browser keeps them until it has.

import { draftKey, recall, remember } from '../../core/storage.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { notice } from '../../widgets/layout.js';
import { markingAddress } from '../links.js';

/** @returns {WorkDraft[]} */
export const allDrafts = () => recall(draftKey('marking'), []);

/** @type {(assignmentId: string, studentId: string) => (draft: WorkDraft) => boolean} */
const isOf = (assignmentId, studentId) => (draft) =>
  draft.assignment_id === assignmentId && draft.student_id === studentId;

/** @type {(assignmentId: string, studentId: string) => WorkDraft | undefined} */
export const findDraft = (assignmentId, studentId) =>
  allDrafts().find(isOf(assignmentId, studentId));

/** @param {WorkDraft} draft an empty one is forgotten */
export function keepDraft(draft) {
  const isSame = isOf(draft.assignment_id, draft.student_id);
  const others = allDrafts().filter((each) => !isSame(each));
  const isEmpty = !draft.marking && draft.comments.length === 0;
  remember(draftKey('marking'), isEmpty ? others : [...others, draft]);
}

/** @param {WorkDraft[]} drafts */
export const unsavedLinks = (drafts) => [t('mkUnsavedFor'), drafts.map((draft, index) => [
  index > 0 && t('mkComma'),
  h('a', { href: markingAddress(draft.assignment_id, draft.student_id) },
    `${draft.name} (${draft.assignment_id})`),
])];

export const unsavedNotice = () =>
  allDrafts().length > 0 && notice('warn', unsavedLinks(allDrafts()));
