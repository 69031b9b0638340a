// Who is logged in, and what time the server has.

/** @type {Session} */
export let session = { base: '', time: '', account: null, csrf_token: null };
let clockOffset = 0;

/** Tells what the browser keeps for one contest or course from another's at the same address. */
export const siteId = ({ contest_id: contestId, course_id: courseId } = session) =>
  contestId ?? courseId ?? '';

/**
 * Everything on the page belongs to one account, so a change of account reloads it.
 * @param {Session} fresh
 * @returns {boolean} whether the page stays
 */
export function adoptSession(fresh) {
  const changed = siteId(fresh) !== siteId() || fresh.account?.id !== session.account?.id;
  if (session.base && changed) {
    location.reload();
    return false;
  }
  session = fresh;
  clockOffset = Date.parse(fresh.time) - Date.now();
  return true;
}

export const serverNow = () => Date.now() + clockOffset;

export const ownTeamId = () => session.account?.team_id ?? null;

/** The id of the student whose pages a course's teacher or assistant is looking at. */
export function viewedStudentId() {
  const type = session.account?.type;
  const may = type === 'teacher' || type === 'assistant';
  return (may && new URLSearchParams(location.search).get('as')) || null;
}

/** @returns {Role} */
export function role() {
  if (!session.account) return 'public';
  if (viewedStudentId()) return 'student';
  const { type } = session.account;
  return type === 'admin' || type === 'judge' ? 'jury' : type;
}

export const isAdmin = () => session.account?.type === 'admin' || role() === 'teacher';

/** A contest's jury, or a course's teacher and assistants. */
export const seesEverything = () => ['jury', 'assistant', 'teacher'].includes(role());
