// How a hand-in is told, wherever it is listed.

import { formatSpan } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { tag } from '../widgets/layout.js';
import { outcome, samplesBadge } from '../widgets/verdict.js';

/** @param {Attempt} attempt */
export function attemptOutcome(attempt) {
  const { verdict, score, withheld, ignored } = attempt;
  return h('span', { class: 'attempt-outcome' },
    outcome(verdict ?? (withheld ? 'withheld' : 'pending'), score),
    withheld && samplesBadge(attempt),
    ignored && tag(t('ignoredTag')));
}

/** @param {number} seconds */
export const lateTag = (seconds) =>
  seconds > 0 && tag(t('lateBy', { span: formatSpan(Math.max(seconds, 1) * 1000) }));
