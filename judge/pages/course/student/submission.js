// One hand-in, for its student, for staff, and for classmates where code is shared.

import { get, update } from '../../core/api.js';
import { languageName, problemName } from '../../core/contest.js';
import { isAdmin, seesEverything } from '../../core/session.js';
import { store } from '../../core/store.js';
import {
  hintedLines, judgingNotes, resultBadge, sourceCard, testEvidence, withheldNotice,
} from '../../submissions/evidence.js';
import { judgementHistory, judgementNotices } from '../../submissions/history.js';
import { changesSince } from '../../submissions/last-try.js';
import { secretFailure, verdictStrip } from '../../submissions/tests.js';
import { formatShare } from '../../text/format.js';
import { t } from '../../text/language.js';
import { commentNote, sourceListing } from '../../widgets/code.js';
import { loadMode } from '../../widgets/colouring.js';
import { button } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { classes, h } from '../../widgets/dom.js';
import { facts, notice, pageHead } from '../../widgets/layout.js';
import { attemptOutcome, lateTag } from '../attempts.js';
import { problemLink } from '../course.js';
import { assignmentAddress, assignmentRoute, markingAddress, workRoute } from '../links.js';
import { backOff, readingPage } from '../reading.js';
import { formatCourseTime, zoneNote } from '../times.js';
import { counts, countsTag } from './attempt-table.js';
import { workOn } from './work.js';

/**
 * @typedef {object} Context
 * @property {Assignment | null} assignment
 * @property {FullWork | null} work none for a classmate's, or for staff's own
 * @property {LineComment[]} comments
 * @property {{submission: Attempt, sources: Source[]} | null} lastTry
 * @property {string | null} mode
 * @typedef {Context & {attempt: Attempt, details: Details}} Shown
 */

/**
 * @param {Attempt} attempt
 * @param {Context} [earlier]
 * @returns {Promise<Context>}
 */
async function readContext(attempt, earlier) {
  const { id, assignment_id: assignmentId, student_id: studentId } = attempt;
  /** @type {[Assignment | null, FullWork | null, LineComment[], string | null]} */
  const [assignment, work, comments, mode] = await Promise.all([
    // Staff may have tried a problem in an assignment that has since been deleted.
    assignmentId && (studentId || !seesEverything()) ? get(assignmentRoute(assignmentId)) : null,
    assignmentId && studentId ? get(workRoute(assignmentId, studentId)) : null,
    get(`~/submissions/${id}/comments`),
    loadMode(store.languages.get(attempt.language_id)),
  ]);
  const series = work?.submissions.filter((each) => each.problem_id === attempt.problem_id) ?? [];
  const before = series[series.findIndex((each) => each.id === id) - 1];
  const lastTry = before && {
    submission: before,
    sources: earlier?.lastTry?.sources ?? (await get(`~/submissions/${before.id}/details`)).sources,
  };
  return { assignment, work, comments, mode, lastTry };
}

/** @param {Shown} shown */
function summary({ attempt, details, assignment, work }) {
  const { problem_id: problemId, student_id: studentId, name } = attempt;
  const { score, verdict } = details;
  const problem = assignment?.problems.find(({ id }) => id === problemId);
  const href = problemLink(problem && assignment ? assignment.id : '', problemId);
  return facts([
    [t('result'), [resultBadge(details), counts(work, attempt) && countsTag()]],
    score !== null && verdict !== 'JE' && [t('score'), formatShare(score, details.max_score)],
    [t('problem'), h('a', { href }, problem ? problemName(problem) : problemId)],
    (!work || seesEverything())
    && [t('stHandedInBy'), [h('bdi', {}, name), studentId && ` (${studentId})`]],
    [t('language'), languageName(attempt.language_id)],
    [t('time'), [formatCourseTime(attempt.time, { seconds: true }), lateTag(attempt.late_s)]],
  ]);
}

/** @param {Shown} shown */
function standingNotice({ attempt, assignment, work }) {
  if (attempt.ignored) return notice('warn', t('stIsIgnored'));
  if (!work || !assignment) return seesEverything() && notice('info', t('stStaffHandIn'));
  const { counted_id: id } = workOn(work, attempt.problem_id);
  return attempt.judged && id && id !== attempt.id && notice('info',
    h('a', { href: `#/submissions/${id}` },
      t(assignment.counts === 'last' ? 'stLastIsAnother' : 'stBestIsAnother', { id })));
}

/** @param {Shown} shown */
function listings({ details, comments, mode }) {
  /** @type {Set<LineComment>} */
  const unplaced = new Set(comments);
  /** @type {(source: Source) => (line: number) => Child} */
  const commentsOn = ({ name }) => (line) => comments
    .filter((each) => each.file === name && each.line === line)
    .map((each) => unplaced.delete(each) && commentNote(each.text));
  return [
    comments.length > 0 && notice('info', t('stCommentsBelow', { count: comments.length })),
    details.sources.map((source) =>
      sourceListing(source, hintedLines(details, source), mode, { below: commentsOn(source) })),
    // A long file is not shown line by line.
    [...unplaced].map(({ file, line, text }) =>
      commentNote(t('atLine', { line, message: text }), file)),
  ];
}

/**
 * @param {Attempt} attempt
 * @param {() => void} refresh
 */
function staffTools({ id, ignored, assignment_id: assignmentId, student_id: studentId }, refresh) {
  if (!seesEverything() || !assignmentId || !studentId) return null;
  const action = t(ignored ? 'countAgain' : 'ignoreSubmission');
  async function toggle() {
    if (!await confirmed(action, t(ignored ? 'countAgainHelp' : 'stIgnoreHelp'))) return;
    await update(`~/submissions/${id}`, { ignored: !ignored });
    refresh();
  }
  return [
    h('a', { class: 'button', href: markingAddress(assignmentId, studentId) }, t('stOpenMarking')),
    isAdmin() && button(action, toggle),
  ];
}

/**
 * @param {Shown} shown
 * @param {string | null} earlierId
 */
function report(shown, earlierId) {
  const { attempt, details, work, lastTry, comments } = shown;
  return h('div', { class: classes('stack submission', comments.length > 0 && 'has-comments') },
    judgementNotices(details, earlierId),
    h('section', { class: 'card stack' },
      summary(shown), verdictStrip(details), secretFailure(attempt, details)),
    standingNotice(shown),
    details.withheld
    && (work ? withheldNotice(attempt.samples ?? 'none') : notice('info', t('stOthersResult'))),
    judgingNotes(details),
    h('div', { class: lastTry ? 'columns' : 'stack' },
      sourceCard(attempt, listings(shown)),
      lastTry && changesSince(lastTry, attemptOutcome(lastTry.submission), details.sources)),
    testEvidence(attempt, details, earlierId),
    judgementHistory(details),
    h('small', {}, zoneNote()));
}

/** @param {Details} details */
const isUnfinished = ({ status, hints_pending: hints }) => status !== 'judged' || Boolean(hints);

/** @param {Visit} visit */
export function submissionPage({ id, query, signal }) {
  const earlierId = query.get('judgement');
  const asked = earlierId ? `?judgement_id=${encodeURIComponent(earlierId)}` : '';
  const pause = backOff();
  /** @type {Shown | undefined} */
  let last;

  async function read() {
    // In this order, so that the attempt is never older than its details.
    /** @type {Details} */
    const details = await get(`~/submissions/${id}/details${asked}`);
    if (last?.details.status === details.status && isUnfinished(details))
      return last = { ...last, details };
    /** @type {Attempt} */
    const attempt = await get(`~/submissions/${id}`);
    return last = { ...await readContext(attempt, last), attempt, details };
  }

  return readingPage(signal, read, (shown, refresh) => [
    shown.assignment && h('a', { class: 'way-back', href: assignmentAddress(shown.assignment.id) },
      shown.assignment.title),
    pageHead(t('submissionNumber', { id }), staffTools(shown.attempt, refresh)),
    report(shown, earlierId),
  ], ({ details }) => pause(isUnfinished(details)));
}
