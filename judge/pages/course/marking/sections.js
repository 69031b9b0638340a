import { t } from '../../text/language.js';
import { classPage } from './class-list.js';
import { allDrafts } from './drafts.js';
import { markingHome } from './home.js';
import { insightsPage } from './insights.js';
import { questionsPage } from './questions.js';
import { pairPage } from './similar.js';
import { openQuestionCount, watchQuestions } from './threads.js';
import { workPage } from './work.js';

// Only the staff's pages load this.
watchQuestions();

/** @type {Role[]} */
const roles = ['assistant', 'teacher'];

/** @type {import('../../shell/router.js').Section[]} */
export const sections = [
  {
    name: 'marking', title: 'mkMarking', roles, page: markingHome,
    itemPage: (visit) => (visit.query.get('student') ? workPage : classPage)(visit),
    unsaved: () => allDrafts().length > 0
      && t('mkLostAtLogOut', { names: allDrafts().map(({ name }) => name).join(t('mkComma')) }),
  },
  {
    name: 'questions', title: 'mkQuestions', roles, page: questionsPage,
    waiting: openQuestionCount, waitingMeans: () => t('unanswered'),
  },
  {
    name: 'insights', roles, page: markingHome, isListed: () => false,
    itemPage: (visit) => (visit.query.has('a') ? pairPage : insightsPage)(visit),
  },
];
