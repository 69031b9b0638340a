// What the judge found, as every page of a submission shows it.

import { apiAddress } from '../core/api.js';
import { language, t } from '../text/language.js';
import { translateCuts, translateRemark } from '../text/remarks.js';
import { codeBlock } from '../widgets/code.js';
import { h } from '../widgets/dom.js';
import { card, notice } from '../widgets/layout.js';
import { badge, explainedBadge } from '../widgets/verdict.js';
import { groupResults, testResults } from './tests.js';

/** @typedef {{id: string, problem_id: string, language_id: string}} Sent */

/** @param {Details} details */
export const resultBadge = ({ status, verdict, score }) => status === 'judged'
  ? explainedBadge(verdict ?? 'withheld', score)
  : badge('pending', t(status === 'queued' ? 'queued' : 'running'));

/** @param {'passed' | 'failed' | 'none'} samples */
export const withheldNotice = (samples) =>
  notice(samples === 'failed' ? 'bad' : 'info', t(`withheld_${samples}`));

/**
 * @param {Details['hints'][number]} hint
 * @param {Details} details
 */
function hintItem({ message: english, translations, line, file, test }, { sources }) {
  const message = translations[language] ?? english;
  return h('li', {}, sources.length > 1 && file && [h('code', {}, file), ' '],
    line ? t('atLine', { line, message }) : message,
    test && [' ', h('small', {}, t('hintFromTest', { name: test }))]);
}

/**
 * The judge's own failure, the hints, and what the compiler said.
 * @param {Details} details
 */
export function judgingNotes(details) {
  const { compile, hints, hints_pending: moreMayCome } = details;
  return [
    details.verdict === 'JE' && notice('bad', h('p', { class: 'verbatim' },
      details.fault ? translateRemark(details.fault) : t('judgeErrorHelp'))),
    (hints.length > 0 || moreMayCome) && card(t('hints'),
      hints.length > 0 && h('ul', {}, hints.map((hint) => hintItem(hint, details))),
      moreMayCome && h('p', { class: 'muted', role: 'status' }, t('hintsToCome'))),
    compile?.log && card(t('compilerOutput'),
      h('div', { class: 'log' }, codeBlock(translateCuts(compile.log)))),
  ];
}

/**
 * @param {Details} details
 * @param {Source} source
 */
export const hintedLines = ({ sources, hints }, { name }) =>
  hints.filter(({ file }) => sources.length === 1 || file === name).map(({ line }) => line);

/**
 * @param {Sent} submission
 * @param {Child} listings
 */
export const sourceCard = ({ id, language_id: languageId }, listings) =>
  card(t(languageId === 'output' ? 'outputFiles' : 'source'), listings,
    h('p', {}, h('a', {
      href: apiAddress(`~/submissions/${id}/files`), download: `submission-${id}.zip`,
    }, t('downloadZip'))));

/**
 * @param {Sent} submission
 * @param {string | null} earlierId
 * @returns {import('./failure.js').FileAddress}
 */
const fileAddress = (submission, earlierId) => (name, part) => {
  if (part !== 'output') {
    const problem = encodeURIComponent(submission.problem_id);
    return apiAddress(`~/problems/${problem}/tests?name=${encodeURIComponent(name)}&part=${part}`);
  }
  return apiAddress(`~/submissions/${submission.id}/details?output=${encodeURIComponent(name)}`)
    + (earlierId ? `&judgement_id=${encodeURIComponent(earlierId)}` : '');
};

/**
 * @param {Sent} submission
 * @param {Details} details
 * @param {string | null} [earlierId] the judgement that they are of, unless it is the present one
 */
export const testEvidence = (submission, details, earlierId = null) =>
  [groupResults(details), testResults(details, fileAddress(submission, earlierId))];
