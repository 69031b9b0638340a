// What must be seen on every page.

import { isDisqualified, isPaused } from '../core/contest.js';
import { role } from '../core/session.js';
import { store } from '../core/store.js';
import { t } from '../text/language.js';
import { h, landmark } from '../widgets/dom.js';
import { live } from '../widgets/live.js';
import { stopsJudging, warningsInBrief } from '../workers/warnings.js';
import { newsForTeam } from './news.js';

/** @type {(key: string, tone: string, ...content: Child[]) => Node} */
const banner = (key, tone, ...content) =>
  h('p', { class: `banner ${tone}`, role: 'alert', 'data-key': key }, content);

export function showBanners() {
  live(undefined, landmark('banners'), () => {
    const { errors = [], faults = [], outdated = [] } = store.queue ?? {};
    const edits = store.queue?.waiting_edits ?? [];
    const warnings = store.queue?.worker_warnings ?? [];
    const count = outdated.reduce((sum, each) => sum + each.submission_ids.length, 0);
    const isOpen = Boolean(store.queue) && !store.state.finalized;
    const toControl = () => h('a', { href: '#/control' }, t('showThem'));
    return [
      store.connectionLost && banner('connection', 'warn', t('connectionLost')),
      isPaused() && banner('paused', 'warn', t('pausedBanner')),
      isDisqualified() && banner('disqualified', 'alarm', t('youAreDisqualified')),
      faults.map((fault) => banner(fault, 'alarm for-jury', t('serverFault', { fault }))),
      warnings.length > 0 && banner('workers',
        `${warnings.some(stopsJudging) ? 'alarm' : 'warn'} for-jury`, warningsInBrief(warnings)),
      errors.length > 0 && banner('errors', 'alarm for-jury',
        t('judgeErrorCount', { count: errors.length }), ' ',
        h('a', { href: '#/submissions?status=JE' }, t('showThem'))),
      isOpen && edits.length > 0
      && banner('edits', 'warn for-jury', t('editsWaiting'), ' ', toControl()),
      isOpen && count > 0
      && banner('outdated', 'warn for-jury', t('outdatedCount', { count }), ' ', toControl()),
      store.loaded && role() === 'team' && newsForTeam(),
    ];
  });
}
