// What must be seen on every page.

import { isDisqualified, isPaused } from '../core/contest.js';
import { role } from '../core/session.js';
import { store } from '../core/store.js';
import { t } from '../text/language.js';
import { h, landmark } from '../widgets/dom.js';
import { banner } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { judgingBanners } from './judging-banners.js';
import { newsForTeam } from './news.js';

export function showBanners() {
  live(undefined, landmark('banners'), () => {
    const { outdated = [] } = store.queue ?? {};
    const edits = store.queue?.waiting_edits ?? [];
    const count = outdated.reduce((sum, each) => sum + each.submission_ids.length, 0);
    const isOpen = Boolean(store.queue) && !store.state.finalized;
    const toControl = () => h('a', { href: '#/control' }, t('showThem'));
    return [
      store.connectionLost && banner('connection', 'warn', t('connectionLost')),
      isPaused() && banner('paused', 'warn', t('pausedBanner')),
      isDisqualified() && banner('disqualified', 'alarm', t('youAreDisqualified')),
      judgingBanners('#/submissions?status=JE'),
      isOpen && edits.length > 0
      && banner('edits', 'warn for-jury', t('editsWaiting'), ' ', toControl()),
      isOpen && count > 0
      && banner('outdated', 'warn for-jury', t('outdatedCount', { count }), ' ', toControl()),
      store.loaded && role() === 'team' && newsForTeam(),
    ];
  });
}
