// What must be seen on every page.

import { isDisqualified } from '../core/contest.js';
import { store } from '../core/store.js';
import { t } from '../text/language.js';
import { h, landmark } from '../widgets/dom.js';
import { live } from '../widgets/live.js';

/** @type {(key: string, tone: string, ...content: Child[]) => Node} */
const banner = (key, tone, ...content) =>
  h('p', { class: `banner ${tone}`, role: 'alert', 'data-key': key }, content);

export function showBanners() {
  live(undefined, landmark('banners'), () => {
    const { errors = [], faults = [] } = store.queue ?? {};
    return [
      store.connectionLost && banner('connection', 'warn', t('connectionLost')),
      isDisqualified() && banner('disqualified', 'alarm', t('youAreDisqualified')),
      faults.map((fault) => banner(fault, 'alarm', t('serverFault', { fault }))),
      errors.length > 0 && banner('errors', 'alarm',
        t('judgeErrorCount', { count: errors.length }), ' ',
        h('a', { href: '#/submissions?status=JE' }, t('showThem'))),
    ];
  });
}
