// All that is kept of one failed test.

import { formatSize } from '../text/format.js';
import { t } from '../text/language.js';
import { translateRemark } from '../text/remarks.js';
import { codeBlock, cutBlock } from '../widgets/code.js';
import { conversationLog } from '../widgets/conversation.js';
import { h } from '../widgets/dom.js';
import { notice } from '../widgets/layout.js';
import { verdictBadge } from '../widgets/verdict.js';
import { outputTable, sideOf, sidesOfRows } from './outputs.js';

/** @typedef {(test: string, part: TestPart) => string} FileAddress */

/**
 * @param {TestResult} test
 * @param {FileAddress} addressOf
 */
export const fileLinks = ({ name, downloads }, addressOf) =>
  /** @type {TestPart[]} */ (['input', 'answer', 'output'])
    .filter((part) => downloads.includes(part))
    .map((part) => h('a', {
      href: addressOf(name, part),
      download: '',
      'aria-label': t('partOfTest', { name, part: t(`part_${part}`) }),
    }, t(`part_${part}`)));

/** @param {string} text */
const aside = (text) => h('p', { class: 'muted' }, text);

/**
 * @param {TestResult} test
 * @param {EarlierRow[]} rows
 */
function earlierOutputs({ expected = null, output = null }, rows) {
  if (rows.length === 0 && expected === null && output === null) {
    return aside(t('earlierKeptNothing'));
  }
  const kept = rows.length > 0 ? rows : [{ line: null, expected, output, differs: true }];
  return [aside(t('basis_earlier')), outputTable(sidesOfRows(kept))];
}

/** @param {Evidence} evidence */
function whyNoOutput({ basis, output_file: name }) {
  if (basis === 'interactor') return null;
  if (name) return aside(t('noOutputFile', { name }));
  return aside(t(basis === 'function' ? 'noReturnedValue' : 'outputNotShown'));
}

/** @type {Partial<Record<Evidence['basis'], import('../text/language.js').TextKey>>} */
const ANSWER_TITLES = { checker: 'oneRightAnswer', pattern: 'expectedPattern' };
/** @type {typeof ANSWER_TITLES} */
const OUTPUT_TITLES = { function: 'returnedValue', interactor: 'interactorOutput' };

/**
 * @param {TestResult} test
 * @param {Evidence} evidence
 */
function outputs(test, evidence) {
  const { basis, expected, output, output_file: file } = evidence;
  if (basis === 'earlier') return earlierOutputs(test, evidence.rows ?? []);
  const outputTitle = t(OUTPUT_TITLES[basis] ?? 'programOutput');
  // A checker may need no answer.
  const hasAnswer = expected !== null && (basis !== 'checker' || expected.bytes > 0);
  const sides = [
    ...hasAnswer ? [sideOf(t(ANSWER_TITLES[basis] ?? 'expected'), expected)] : [],
    ...output
      ? [sideOf(file ? `${outputTitle} (${file})` : outputTitle,
          hasAnswer ? output : { ...output, marked_line: null })]
      : [],
  ];
  const isMarked = hasAnswer && expected.marked_line !== null;
  const wasCutOff = ['RE', 'TLE', 'MLE'].includes(test.verdict) && basis !== 'function'
    && output !== null && output.bytes < (expected?.bytes || 1);
  return [
    basis !== 'answer' && basis !== 'function' && test.conversation === undefined
    && aside(t(`basis_${basis}`)),
    !output && whyNoOutput(evidence),
    sides.length > 0 && outputTable(sides),
    wasCutOff && aside(t('mayBeUnflushed')),
    isMarked && h('small', {}, t('differenceLegend')),
    basis === 'answer' && output && !isMarked && aside(t('outputAgrees')),
  ];
}

/**
 * @param {TestResult} test
 * @param {Evidence} evidence
 */
function inputAndErrors({ input = '', errors, ...test }, { basis }) {
  const caption = t(basis === 'pass' ? 'passInput' : 'input');
  const shownInput = test.input_cut
    ? cutBlock(input, caption, t('onlyTheStart'))
    : codeBlock(input, input ? caption : `${caption} ${t('emptyText')}`);
  return h('div', { class: 'side-by-side' }, shownInput, errors && (test.errors_cut
    ? cutBlock(errors, t('standardError'), t('onlyStartIsKept'))
    : codeBlock(errors, t('standardError'))));
}

/**
 * @param {TestResult} test
 * @param {{isFirst: boolean, keptBytes: number, addressOf: FileAddress}} context
 */
export function failureCard(test, { isFirst, keptBytes, addressOf }) {
  const { name, downloads, message, evidence, conversation } = test;
  const lostOutput = !downloads.includes('output') && evidence?.output;
  return h('section', { class: 'card stack failed-test', 'data-key': name, tabindex: -1 },
    h('div', { class: 'row' },
      h('h2', {}, t(isFirst ? 'firstFailure' : 'furtherFailure', { name })),
      verdictBadge(test.verdict)),
    message && h('p', { class: 'verbatim' }, translateRemark(message)),
    conversation !== undefined && [
      /^[<>]/m.test(conversation) && aside(t('conversationIsRerun')), conversationLog(conversation),
    ],
    evidence && [outputs(test, evidence), inputAndErrors(test, evidence)],
    test.changed && notice('warn', t(downloads.includes('input') ? 'testChanged' : 'testRemoved')),
    downloads.length > 0
    && h('p', { class: 'row' }, t('downloadWhole'), fileLinks(test, addressOf)),
    lostOutput && aside(t('outputNotKept',
      { size: formatSize(lostOutput.bytes), limit: formatSize(keptBytes) })));
}
