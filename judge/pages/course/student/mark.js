// A mark, what it still lacks, and how it was worked out.

import { problemName } from '../../core/contest.js';
import { formatScore, formatShare, formatSigned } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { card, notice } from '../../widgets/layout.js';
import { lateTag } from '../attempts.js';
import { formatCourseTime } from '../times.js';
import { lateRule } from './terms.js';
import { workOn } from './work.js';

/** @typedef {[label: Child, amount: string]} Step */

/** @type {(assignment: Assignment, work: Work) => string} */
export function markText(assignment, work) {
  if (work.mark !== null) return formatShare(work.mark, assignment.max_mark);
  return t(work.withheld ? 'stWithheld' : 'stPending');
}

/**
 * Why the mark is missing, or may yet change.
 * @param {Assignment} assignment
 * @param {Work} work
 */
export function markCaveats({ released, rubric_points: points }, { withheld, pending, due }) {
  return [
    withheld && due && t('stWithheldUntil', { time: formatCourseTime(due) }),
    pending && t('stMayChange'),
    !released && points > 0 && t('stByHandToCome', { points: formatScore(points) }),
  ].flatMap((caveat) => caveat || []);
}

/**
 * @param {AssignedProblem} problem
 * @param {ProblemWork} work
 * @returns {Step}
 */
function problemStep(problem, { score, counted_id: id, late_s: late }) {
  const { weight, max_score: most } = problem;
  const share = score === null ? t('stPending') : formatShare(score, most);
  const origin = id
    ? [h('a', { href: `#/submissions/${id}` }, `#${id}`), ` · ${share}`]
    : t('stNothingCounts');
  return [
    [problemName(problem), h('small', { class: 'remark' }, origin,
      id && weight !== 1 && ` ${t('stTimesWeight', { weight })}`, lateTag(late))],
    id && score === null ? '…' : formatScore((score ?? 0) * weight),
  ];
}

/**
 * An item may be worth less than when its points were given.
 * @param {RubricItem} item
 * @param {Marking} marking
 */
function pointsFor({ id, points }, { rubric }) {
  if (!Object.hasOwn(rubric, id)) return null;
  return Math.min(Math.max(rubric[id], Math.min(points, 0)), Math.max(points, 0));
}

/** @type {(assignment: Assignment, marking: Marking) => number} */
const rubricSum = ({ rubric }, marking) =>
  rubric.reduce((sum, item) => sum + (pointsFor(item, marking) ?? 0), 0);

/**
 * @param {Assignment} assignment
 * @param {Marking} marking
 * @returns {Step[]}
 */
const rubricSteps = ({ rubric }, marking) => rubric.flatMap((item) => {
  const given = pointsFor(item, marking);
  if (item.points < 0 && !given) return [];
  const worth = item.points < 0 ? t('stDeduction') : t('stByHandOf', { points: item.points });
  const label = [item.title, h('small', { class: 'remark' }, worth)];
  return [[label, given === null ? t('stNotMarked') : formatSigned(given)]];
});

/**
 * @param {import('./work.js').Worked} worked
 * @param {Marking} marking
 * @returns {Step[]}
 */
function adjustmentSteps({ assignment, work: { automatic, mark } }, marking) {
  const text = marking.adjustment?.normalize('NFKC');
  if (!text) return [];
  if (!/[-+−–]/.test(text))
    return [[t('stMarkIsSet'), mark === null ? text : `= ${formatScore(mark)}`]];
  if (mark === null || automatic === null) return [[t('stAdjustment'), text]];
  const before = Math.max(0, automatic + rubricSum(assignment, marking));
  return [[[t('stAdjustment'), text.includes('%') && ` (${text})`], formatSigned(mark - before)]];
}

/**
 * @param {import('./work.js').Worked} worked
 * @returns {Step[]}
 */
function steps(worked) {
  const { assignment, work } = worked;
  const { earned, automatic, marking } = work;
  const loss = earned === null || automatic === null ? 0 : earned - automatic;
  const rule = h('small', { class: 'remark' }, lateRule(assignment));
  /** @type {Step[]} */
  const late = loss > 0 ? [[[t('stLatePenalty'), rule], formatSigned(-loss)]] : [];
  const belowZero = marking && automatic !== null ? -automatic - rubricSum(assignment, marking) : 0;
  /** @type {Step[]} */
  const floor = belowZero > 0 ? [[t('stNeverBelowZero'), formatSigned(belowZero)]] : [];
  return [
    ...assignment.problems.map((problem) => problemStep(problem, workOn(work, problem.id))),
    ...late,
    ...marking ? rubricSteps(assignment, marking) : [],
    ...floor,
    ...marking ? adjustmentSteps(worked, marking) : [],
  ];
}

/** @param {Step} step */
const stepRow = ([label, amount]) =>
  h('tr', {}, h('th', { scope: 'row' }, label), h('td', { class: 'numeric' }, amount));

/** @param {import('./work.js').Worked} worked */
export function markCard(worked) {
  const { assignment, work } = worked;
  const caveats = markCaveats(assignment, work);
  const commented = work.submissions.filter(({ comments }) => comments);
  return card(t('stYourMark'),
    !work.withheld && h('table', { class: 'list sums' },
      h('tbody', {}, steps(worked).map(stepRow)),
      h('tfoot', {}, stepRow([t('stMark'), markText(assignment, work)]))),
    caveats.map((caveat) => notice('info', caveat)),
    !assignment.released && assignment.rubric_points === 0 && h('small', {}, t('stNotReleased')),
    work.marking?.feedback && h('div', { class: 'message from-jury' },
      h('h3', {}, t('stFeedback')), h('p', {}, work.marking.feedback)),
    commented.map(({ id, comments = 0 }) => h('a', { href: `#/submissions/${id}` },
      t('stCommentsOn', { id, count: comments }))));
}
