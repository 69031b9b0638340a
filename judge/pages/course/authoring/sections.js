import { exercisePage } from './exercise.js';
import { problemListPage } from './list.js';
import { markPreviewPage } from './mark-preview.js';
import { problemPage } from './problem.js';

/** @type {import('../../shell/router.js').Section[]} */
export const sections = [
  {
    name: 'problems',
    roles: ['teacher'],
    page: (visit) => visit.query.has('new') ? exercisePage(visit) : problemListPage(visit),
    itemPage: (visit) => visit.query.has('edit') ? exercisePage(visit) : problemPage(visit),
  },
  { name: 'problems', roles: ['assistant'], page: problemListPage, itemPage: problemPage },
  {
    name: 'rejudgings',
    roles: ['teacher', 'assistant'],
    page: problemListPage,
    itemPage: markPreviewPage,
    isListed: () => false,
  },
];
