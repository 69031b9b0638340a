// The course as this account may see it, and the addresses of its pages.

import { get } from '../core/api.js';
import { session, viewedStudentId } from '../core/session.js';
import { store } from '../core/store.js';
import { useTimeZone } from '../text/format.js';

/** @type {CourseFacts} a visitor is told only the name */
export const course = { name: '', timezone: 'UTC', languages: [] };

export async function readCourse() {
  Object.assign(course, await get('~'));
  useTimeZone(course.timezone);
  store.languages.clear();
  for (const each of course.languages) store.languages.set(each.id, each);
}

export const member = () => /** @type {Member | null} */ (session.account);

/** Whose pages these are. Staff have none of their own. */
export const ownStudentId = () => viewedStudentId() ?? member()?.student_id ?? null;

/**
 * The address of a page as a student sees it. Following it loads the pages afresh.
 * @param {string} studentId
 * @param {string} [place] such as assignments/week1
 */
export const viewAsLink = (studentId, place = '') =>
  `/?${new URLSearchParams({ as: studentId, from: location.hash })}#/${place}`;

/** The page from which the view as a student was opened. */
export function wayBackLink() {
  const from = new URLSearchParams(location.search).get('from');
  return from?.startsWith('#/') ? `/${from}` : '/#/';
}

/** @type {(assignmentId: string, problemId: string) => string} */
export const problemLink = (assignmentId, problemId) =>
  `#/solve/${encodeURIComponent(problemId)}?${new URLSearchParams({ assignment: assignmentId })}`;
