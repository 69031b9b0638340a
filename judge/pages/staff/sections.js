import { role } from '../core/session.js';
import { store } from '../core/store.js';
import { rejudgingPage } from '../jury/rejudging.js';
import { rejudgingsPage } from '../jury/rejudgings.js';
import { workersAreInUse } from '../workers/in-use.js';
import { workersPage } from '../workers/page.js';
import { balloonsPage } from './balloons.js';
import { printPage } from './print.js';
import { printsAreInUse, waitingPrints } from './print-queue.js';
import { printsPage } from './prints.js';

/** @type {import('../shell/router.js').Section[]} */
export const judgingSections = [
  { name: 'rejudgings', roles: ['jury'], page: rejudgingsPage, itemPage: rejudgingPage },
  { name: 'workers', roles: ['jury'], page: workersPage, isListed: workersAreInUse },
  { name: 'balloons', roles: ['staff', 'jury'], page: balloonsPage },
  {
    name: 'prints',
    roles: ['staff', 'jury'],
    page: printsPage,
    itemPage: printPage,
    // The jury's header is long enough without a section that no team has used.
    isListed: () => role() === 'staff' ? store.contest.printing : printsAreInUse(),
    waiting: () => waitingPrints()?.length ?? 0,
  },
];
