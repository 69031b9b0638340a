import { isAdmin } from '../../core/session.js';
import { workersAreInUse } from '../../workers/in-use.js';
import { workersPage } from '../../workers/page.js';
import { classes, h } from '../../widgets/dom.js';
import { editAssignmentPage, newAssignmentPage } from './assignment-editor.js';
import { assignmentsPage } from './assignment-list.js';
import { assignmentPage } from './assignment-page.js';
import { downloadsPage } from './downloads.js';
import { gradebookPage } from './gradebook.js';
import { importPage } from './import.js';
import { keepNames } from './judging.js';
import { rosterPage } from './roster.js';
import { logPage, settingsPage } from './settings.js';
import { slipsPage } from './slips.js';
import { studentMarksPage } from './student-marks.js';
import { studentsPage } from './students.js';

export { staffBanners, watchJudging } from './judging.js';

/** @typedef {import('../../shell/router.js').Page} Page */

/** @type {Role[]} */
const STAFF = ['assistant', 'teacher'];

/**
 * An address may end in ?do=TASK. An assistant who follows a link to a teacher's gets the usual.
 * @param {Page} usual
 * @param {Record<string, Page | false>} tasks
 * @returns {Page}
 */
const withTasks = (usual, tasks) => (visit) =>
  (new Map(Object.entries(tasks)).get(visit.query.get('do') ?? '') || usual)(visit);

/** @type {import('../../shell/router.js').Section[]} */
export const sections = [
  {
    name: 'assignments',
    roles: STAFF,
    page: withTasks(assignmentsPage, { new: isAdmin() && newAssignmentPage }),
    itemPage: withTasks(assignmentPage, {
      edit: isAdmin() && editAssignmentPage, import: isAdmin() && importPage,
      download: downloadsPage,
    }),
  },
  {
    name: 'students',
    title: 'tcStudents',
    roles: STAFF,
    page: withTasks(studentsPage,
      { roster: isAdmin() && rosterPage, slips: isAdmin() && slipsPage }),
  },
  {
    name: 'gradebook',
    title: 'tcGradebook',
    roles: STAFF,
    page: withTasks(gradebookPage, { download: downloadsPage }),
    itemPage: studentMarksPage,
  },
  {
    name: 'workers',
    roles: STAFF,
    page(visit) {
      keepNames(visit.signal);
      return h('div', { class: classes('stack', !isAdmin() && 'only-watched') },
        workersPage(visit));
    },
    isListed: workersAreInUse,
  },
  {
    name: 'settings',
    title: 'tcSettings',
    roles: STAFF,
    page: withTasks(settingsPage, { log: isAdmin() && logPage }),
  },
];
