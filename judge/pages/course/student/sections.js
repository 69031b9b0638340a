import { hasUnsentCode } from '../../problems/source-picker.js';
import { t } from '../../text/language.js';
import { assignmentPage } from './assignment.js';
import { homePage } from './home.js';
import { solvePage } from './solve.js';
import { submissionPage } from './submission.js';

/** @type {Role[]} */
const MEMBERS = ['student', 'assistant', 'teacher'];

/** @type {import('../../shell/router.js').Section[]} */
export const sections = [
  { name: 'assignments', roles: ['student'], page: homePage, itemPage: assignmentPage },
  {
    name: 'solve', roles: MEMBERS, itemPage: solvePage, isListed: () => false,
    unsaved: () => hasUnsentCode() && t('stUnsentCode'),
  },
  { name: 'submissions', roles: MEMBERS, itemPage: submissionPage, isListed: () => false },
];
