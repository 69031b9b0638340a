// How far the marking of a class has come, and whom a marker goes through.

import { get } from '../../core/api.js';
import { accountKey, recall, remember } from '../../core/storage.js';
import { t } from '../../text/language.js';
import { assignmentRoute } from '../links.js';

/**
 * @typedef {'todo' | 'done' | 'absent'} Stage
 * @typedef {{stage: Stage | 'all', section: string, search: string}} ClassFilter
 */

/**
 * The problems at which another attempt counts than when the marking was saved.
 * @param {Work & {marking: Marking}} work
 */
export const changedProblems = ({ problems, marking: { version, counted_ids: marked } }) =>
  problems.filter((problem) =>
    version && marked && (marked[problem.problem_id] ?? null) !== problem.counted_id);

/**
 * @param {ClassRow} row
 * @returns {Stage}
 */
export function stageOf(row) {
  if (row.marking.done && changedProblems(row).length === 0) return 'done';
  return row.started || row.marking.done ? 'todo' : 'absent';
}

/** @type {(rows: ClassRow[], stage: ClassFilter['stage']) => number} */
export const countAt = (rows, stage) =>
  rows.filter((row) => stage === 'all' || stageOf(row) === stage).length;

/** @type {(assignmentId: string) => Promise<ClassRow[]>} */
export const readClass = (assignmentId) => get(`${assignmentRoute(assignmentId)}/work`);

/** @param {string} text */
const plain = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').trim().toLowerCase();

/** @type {(row: ClassRow, filter: ClassFilter) => boolean} */
export const passes = (row, { stage, section, search }) =>
  (stage === 'all' || stageOf(row) === stage)
  && (!section || row.section === section)
  && plain(`${row.name} ${row.student_id}`).includes(plain(search));

/**
 * As it was last set, but for the search.
 * @param {string} assignmentId
 * @param {ClassRow[]} rows
 * @returns {ClassFilter}
 */
export function recallFilter(assignmentId, rows) {
  /** @type {Omit<ClassFilter, 'search'>} */
  const { stage, section } = recall(accountKey(`marking/${assignmentId}`),
    { stage: 'todo', section: '' });
  return { stage, section: rows.some((row) => row.section === section) ? section : '', search: '' };
}

/** @type {(assignmentId: string, filter: ClassFilter) => boolean} */
export const rememberFilter = (assignmentId, { stage, section }) =>
  remember(accountKey(`marking/${assignmentId}`), { stage, section });

/**
 * The students that Next and Previous go through. It is fixed when the marker sets out, so that
 * Previous leads back to one who is now done.
 * @typedef {{assignmentId: string, filter: ClassFilter, ids: string[]}} Round
 */

/** @type {Round | undefined} */
let round;

/** @type {(assignmentId: string, filter: ClassFilter, rows: ClassRow[]) => Round} */
export const startRound = (assignmentId, filter, rows) => round = {
  assignmentId,
  filter: { ...filter },
  ids: rows.filter((row) => passes(row, filter)).map((row) => row.student_id),
};

/** @type {(assignmentId: string, studentId: string) => Promise<Round>} */
export async function roundWith(assignmentId, studentId) {
  if (round?.assignmentId === assignmentId && round.ids.includes(studentId)) return round;
  const rows = await readClass(assignmentId);
  const filter = recallFilter(assignmentId, rows);
  const own = rows.find((row) => row.student_id === studentId);
  if (own && !passes(own, { ...filter, stage: 'all' })) filter.section = '';
  if (own && !passes(own, filter)) filter.stage = 'all';
  return startRound(assignmentId, filter, rows);
}

/** @param {ClassFilter} filter */
export const describeFilter = ({ stage, section, search }) =>
  [t(`mkStage_${stage}`), section, search && `“${search}”`].filter(Boolean).join(' · ');
