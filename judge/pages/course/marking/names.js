// How marking's pages name students, problems and marks.

import { problemName as translatedName } from '../../core/contest.js';
import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { markingAddress } from '../links.js';

/** @type {(assignmentId: string, owner: WorkOwner) => Node} */
export const attemptLink = (assignmentId, { student_id: id, submission_id: attempt, name }) =>
  h('a', { href: markingAddress(assignmentId, id, attempt), title: id }, h('bdi', {}, name));

/** @type {(assignmentId: string, owners: WorkOwner[]) => Child} */
export const attemptLinks = (assignmentId, owners) =>
  owners.map((owner, index) => [index > 0 && t('mkComma'), attemptLink(assignmentId, owner)]);

/** @type {(assignment: Assignment, problemId: string) => string} */
export function problemName({ problems }, problemId) {
  const problem = problems.find(({ id }) => id === problemId);
  return problem ? translatedName(problem) : problemId;
}

/** @param {number | null} mark null while it waits for a result */
export const markText = (mark) => mark === null ? '…' : formatScore(mark);
