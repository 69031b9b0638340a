import { fetchMessagesWhileHidden } from './clarifications/background.js';
import { teamName } from './core/contest.js';
import { followFeed } from './core/feed.js';
import { ownTeamId, role, session } from './core/session.js';
import { store, watch } from './core/store.js';
import { watchQueue } from './jury/queue.js';
import { announceNews } from './shell/announcements.js';
import { showBanners } from './shell/banners.js';
import { clock, elapsedBar, noticeOwnEnd } from './shell/clock.js';
import { contestSite } from './shell/contest-site.js';
import { showHeader } from './shell/header.js';
import { startRouter } from './shell/router.js';

function who() {
  const teamId = ownTeamId();
  return teamId ? teamName(teamId) : session.account?.username ?? '';
}

showBanners();

const loading = new AbortController();
watch(loading.signal, () => {
  if (!store.loaded) return;
  loading.abort();
  startRouter(contestSite);
  showHeader({ who, clock, edge: elapsedBar });
  announceNews();
  if (role() === 'jury') watchQueue();
  if (role() === 'team') noticeOwnEnd();
  if (role() === 'team' || role() === 'jury') fetchMessagesWhileHidden();
});

followFeed();
