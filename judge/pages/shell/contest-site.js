import { clarificationsPage } from '../clarifications/page.js';
import { waitingCount } from '../clarifications/threads.js';
import { maySeeStandings, phase } from '../core/contest.js';
import { role } from '../core/session.js';
import { store } from '../core/store.js';
import { adminSections, controlSection } from '../jury/sections.js';
import { revealPage } from '../jury/reveal.js';
import { overviewPage } from '../overview/page.js';
import { problemsPage } from '../problems/list.js';
import { problemPage } from '../problems/page.js';
import { scoreboardPage } from '../scoreboard/page.js';
import { judgingSections } from '../staff/sections.js';
import { submissionPage } from '../submissions/details.js';
import { submissionsPage } from '../submissions/list.js';
import { t } from '../text/language.js';
import { countdownPage } from './waiting.js';

/** @type {Role[]} */
const EVERYONE = ['public', 'team', 'staff', 'jury'];

/** @type {import('./router.js').Section[]} */
const SECTIONS = [
  controlSection,
  { name: 'overview', roles: ['team'], page: overviewPage },
  {
    name: 'countdown', roles: ['public'], page: countdownPage,
    isListed: () => phase() === 'before' || !maySeeStandings(),
  },
  { name: 'problems', roles: ['team', 'jury'], page: problemsPage, itemPage: problemPage },
  { name: 'submissions', roles: ['team', 'jury'], page: submissionsPage, itemPage: submissionPage },
  { name: 'scoreboard', roles: EVERYONE, page: scoreboardPage, isListed: maySeeStandings },
  {
    name: 'clarifications', roles: EVERYONE, page: clarificationsPage, waiting: waitingCount,
    waitingMeans: () => t(role() === 'jury' ? 'unanswered' : 'unread'),
  },
  ...adminSections,
  ...judgingSections,
  { name: 'reveal', roles: ['jury'], page: revealPage },
];

/** Staff have come for their own work, so it is first. */
function sections() {
  const isShared = (/** @type {SECTIONS[0]} */ { roles }) => Number(roles.includes('public'));
  return role() === 'staff' ? [...SECTIONS].sort((a, b) => isShared(a) - isShared(b)) : SECTIONS;
}

/** @type {import('./router.js').Site} */
export const contestSite = { name: () => store.contest.name, sections, waiting: waitingCount };
