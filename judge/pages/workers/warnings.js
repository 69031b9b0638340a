// The server's warnings about its workers, in the reader's language.

import { languageName } from '../core/contest.js';
import { t } from '../text/language.js';
import { translateRemark } from '../text/remarks.js';
import { h } from '../widgets/dom.js';
import { workerName } from './names.js';

/** @param {WorkerWarning} warning */
export const stopsJudging = ({ kind }) => ['broker', 'no_worker', 'no_language'].includes(kind);

/** @param {WorkerWarning} warning whose cause may be as long as a compiler's log */
const quotesWorker = ({ kind }) => kind === 'fault' || kind === 'problem';

/** @param {number} ratio of a machine's time to the usual */
export const percentOff = (ratio) => Math.round(100 * Math.abs(ratio - 1));

/** @param {WorkerWarning} warning */
export function warningText({ kind, ...fields }) {
  const [found, usual] = [fields.found ?? '', fields.usual ?? ''];
  const worker = workerName(fields.worker ?? '');
  const language = languageName(fields.language_id ?? '');
  switch (kind) {
    case 'speed': {
      const ratio = Number(found) / Number(usual);
      return t(ratio > 1 ? 'warning_slow' : 'warning_fast', { worker, percent: percentOff(ratio) });
    }
    case 'fault': case 'problem': case 'broker':
      return t(`warning_${kind}`, { worker, found: translateRemark(found) });
    default:
      return t(`warning_${kind}`, { worker, language, found, usual });
  }
}

/**
 * One sentence at most, however many there are, and a link to the rest.
 * @param {WorkerWarning[]} warnings
 */
export function warningsInBrief(warnings) {
  const count = warnings.length;
  const told = warnings.find(stopsJudging)
    ?? (count === 1 && !quotesWorker(warnings[0]) && warnings[0]);
  return [
    told && [warningText(told), ' '],
    (!told || count > 1) && [t('workerWarningCount', { count }), ' '],
    h('a', { href: '#/workers' }, t('showWorkers')),
  ];
}
