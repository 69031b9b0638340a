// The addresses of a course's pages, and of what they read.

import { h } from '../widgets/dom.js';

/** @type {(base: string, id: string, query?: Record<string, string>) => string} */
const address = (base, id, query) =>
  `${base}/${encodeURIComponent(id)}${query ? `?${new URLSearchParams(query)}` : ''}`;

/** @param {string} id */
export const assignmentRoute = (id) => address('~/assignments', id);

/** @type {(assignmentId: string, studentId: string) => string} */
export const workRoute = (assignmentId, studentId) =>
  address(`${assignmentRoute(assignmentId)}/work`, studentId);

/** @param {string} id */
export const problemRoute = (id) => address('~/problems', id);

/** @type {(id: string, task?: 'edit' | 'import' | 'download') => string} */
export const assignmentAddress = (id, task) =>
  address('#/assignments', id, task && { do: task });

/** @type {(assignmentId: string, student?: string, attempt?: string) => string} */
export const markingAddress = (assignmentId, student, attempt) =>
  address('#/marking', assignmentId, student ? { student, ...attempt && { attempt } } : undefined);

/** @type {(assignmentId: string, pair?: {a: string, b: string}) => string} */
export const insightsAddress = (assignmentId, pair) => address('#/insights', assignmentId, pair);

/** @param {string} id */
export const problemAddress = (id) => address('#/problems', id);

/** @param {string} studentId */
export const studentAddress = (studentId) => address('#/gradebook', studentId);

/** @type {(href: string, text: string) => Node} */
export const nameLink = (href, text) => h('a', { href }, h('bdi', {}, text));

/** @type {(href: string, label: Child, isPrimary?: boolean) => Node} */
export const buttonLink = (href, label, isPrimary) =>
  h('a', { class: isPrimary ? 'button primary' : 'button', href }, label);
