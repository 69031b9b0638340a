// An entry of a course's log as a sentence. Those that a contest has too are the jury's.

import { describeDeed, listed, named } from '../../jury/deeds.js';
import { sentence } from '../../jury/sentence.js';
import { submissionLink } from '../../submissions/table.js';
import { formatScore } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { assignmentAddress, markingAddress, nameLink, problemAddress } from '../links.js';
import { formatCourseTime } from '../times.js';
import { extensionText } from './class-work.js';

/** @typedef {import('../../text/language.js').TextKey} TextKey */

/** @type {Record<string, [TextKey, (value: any) => string]>} each setting's name and its words */
const SETTINGS = {
  title: ['tcTitle', String],
  opens: ['tcOpens', formatCourseTime],
  due: ['tcDue', formatCourseTime],
  closes: ['tcCloses', formatCourseTime],
  late_penalty: ['tcLateWork', String],
  counts: ['tcCounts', (/** @type {Assignment['counts']} */ way) => t(`tcCounts_${way}`)],
  attempts: ['tcAttemptsEach', String],
  problems: ['problems', (/** @type {AssignedProblem[]} */ problems) =>
    problems.map(({ id, weight }) => weight === 1 ? id : `${id} × ${weight}`).join(', ')],
  rubric: ['tcRubric', (/** @type {RubricItem[]} */ items) =>
    items.map(({ title, points }) => `${title} (${points})`).join(', ')],
};

/** @param {[string, {before: unknown, after: unknown}]} change */
function settingChange([key, { before, after }]) {
  if (key === 'released') return t(after ? 'tcDeedReleased' : 'tcDeedUnreleased');
  if (key === 'hide_results' || key === 'share_marks' || key === 'share_code')
    return t(after ? 'tcTurnedOn' : 'tcTurnedOff', { name: t(`tcSetting_${key}`) });
  if (!(key in SETTINGS)) return key === 'description' ? t('tcDeedDescription') : key;
  const [name, words] = SETTINGS[key];
  const shown = (/** @type {unknown} */ value) => (value !== null && words(value)) || t('tcNone');
  return t('tcSettingChange', { name: t(name), before: shown(before), after: shown(after) });
}

/** @param {LogEntry['details']} details an earlier marker's words can be found again here */
function markingParts({ rubric, adjustment, feedback }) {
  const points = /** @type {number[]} */ (Object.values(rubric ?? {}));
  const parts = [
    points.length > 0 && t('tcDeedRubric', { points: formatScore(points.reduce((a, b) => a + b)) }),
    adjustment && t('tcDeedAdjustment', { adjustment }),
    feedback && h('q', {}, feedback),
  ].filter(Boolean);
  return h('small', { class: 'remark verbatim' }, listed(parts));
}

/** @param {string} id */
const problemLink = (id) => nameLink(problemAddress(id), id);

/** @type {(entry: LogEntry, assignments: Assignment[], students: Student[]) => Child} */
export function describeCourseDeed(entry, assignments, students) {
  const { action, details } = entry;
  const { assignment_id: assignmentId, student_id: studentId } = details;
  const title = assignments.find(({ id }) => id === assignmentId)?.title;
  const name = students.find(({ id }) => id === studentId)?.name ?? studentId;
  const parts = {
    assignment: title ? nameLink(assignmentAddress(assignmentId), title) : named(assignmentId),
    student: title ? nameLink(markingAddress(assignmentId, studentId), name) : named(name),
  };
  switch (action) {
    case 'add_assignment': case 'remove_assignment': case 'answer':
      return sentence(`tcDeed_${action}`, parts);
    case 'edit_assignment':
      return [
        sentence('tcDeed_edit_assignment', parts),
        Object.entries(details.changes).map((change) =>
          h('small', { class: 'remark' }, settingChange(change))),
      ];
    case 'extension': {
      const terms = extensionText({ due: details.due, attempts: details.attempts });
      return sentence(terms ? 'tcDeed_extension' : 'tcDeed_no_extension', { ...parts, terms });
    }
    case 'mark':
      return [sentence('tcDeed_mark', parts), markingParts(details)];
    case 'edit_comment': case 'remove_comment':
      return sentence(`tcDeed_${action}`, {
        submission: submissionLink(details.submission_id), before: h('q', {}, details.before),
      });
    case 'import':
      return sentence('tcDeed_import', { ...parts, total: details.total });
    case 'add_account':
      // The log has the names that these roles have in a contest.
      return describeDeed({
        ...entry, details: { ...details, type: details.type === 'admin' ? 'teacher' : 'assistant' },
      });
    case 'add_problems':
      return sentence('tcDeed_add_problems', {
        problems: listed(/** @type {string[]} */ (details.problem_ids).map(problemLink)),
      });
    case 'change_problem': {
      const how = /** @type {'package' | 'exercise' | 'test' | 'restore'} */ (details.how);
      return sentence(`tcDeed_change_${how}`, { problem: problemLink(details.problem_id) });
    }
    case 'remove_problem':
      return sentence('tcDeed_remove_problem', { problem: named(details.problem_id) });
    case 'roster':
      return t('tcDeed_roster', details);
    case 'edit_student': {
      const move = details.dropped ? 'tcDeed_drop_student' : 'tcDeed_restore_student';
      return sentence(details.dropped === details.was_dropped ? 'tcDeed_edit_student' : move,
        { student: named(`${details.name} (${studentId})`) });
    }
    case 'reload':
      return t('tcDeed_reload');
    default:
      return describeDeed(entry);
  }
}
