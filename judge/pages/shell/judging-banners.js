// What those who run a contest or a course must know of its judging.

import { store } from '../core/store.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { banner } from '../widgets/layout.js';
import { stopsJudging, warningsInBrief } from '../workers/warnings.js';

/** @param {string} errorsAddress of the page that lists what the judge failed on */
export function judgingBanners(errorsAddress) {
  const { errors = [], faults = [], worker_warnings: warnings = [] } = store.queue ?? {};
  return [
    faults.map((fault) => banner(fault, 'alarm for-jury', t('serverFault', { fault }))),
    warnings.length > 0 && banner('workers',
      `${warnings.some(stopsJudging) ? 'alarm' : 'warn'} for-jury`, warningsInBrief(warnings)),
    errors.length > 0 && banner('errors', 'alarm for-jury',
      t('judgeErrorCount', { count: errors.length }), ' ',
      h('a', { href: errorsAddress }, t('showThem'))),
  ];
}
