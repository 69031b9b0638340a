// The addresses of these pages and of what they read, and the links between them.

import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';

/** @param {string} id */
export const assignmentPath = (id) => `~/assignments/${encodeURIComponent(id)}`;

/** @param {string} assignmentId */
export const classAddress = (assignmentId) => `#/marking/${assignmentId}`;

/** @type {(assignmentId: string, student: string, attempt?: string) => string} */
export const workAddress = (assignmentId, student, attempt) =>
  `#/marking/${assignmentId}?${new URLSearchParams({ student, ...attempt && { attempt } })}`;

/** @type {(assignmentId: string, owner: WorkOwner) => Node} */
export const attemptLink = (assignmentId, { student_id: id, submission_id: attempt, name }) =>
  h('a', { href: workAddress(assignmentId, id, attempt), title: id }, h('bdi', {}, name));

/** @type {(assignmentId: string, owners: WorkOwner[]) => Child} */
export const attemptLinks = (assignmentId, owners) =>
  owners.map((owner, index) => [index > 0 && t('mkComma'), attemptLink(assignmentId, owner)]);

/** @type {(assignment: Assignment, problemId: string) => string} */
export const problemName = ({ problems }, problemId) =>
  problems.find(({ id }) => id === problemId)?.name ?? problemId;

/** @param {number | null} mark null while it waits for a result */
export const markText = (mark) => mark === null ? '…' : formatScore(mark);
