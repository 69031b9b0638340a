import { isScored } from '../core/contest.js';
import { role } from '../core/session.js';
import { formatCpu, formatMemory, formatShare } from '../text/format.js';
import { t } from '../text/language.js';
import { codeBlock } from '../widgets/code.js';
import { h } from '../widgets/dom.js';
import { card, table } from '../widgets/layout.js';
import { verdictBadge } from '../widgets/verdict.js';

/** @param {Details} details */
export function groupResults({ groups, verdict }) {
  if (!isScored() || groups.length === 0 || verdict === 'CE') return null;
  return card(t('groups'), table(groups, ({ name }) => name, [
    { title: t('group'), class: 'name', cell: ({ name }) => name },
    { title: t('result'), cell: (group) => verdictBadge(group.verdict) },
    { title: t('score'), class: 'numeric', cell: (one) => formatShare(one.score, one.max_score) },
  ]));
}

/**
 * @param {string} title
 * @param {(test: TestResult) => number | null | undefined} read
 * @param {(amount: number) => string} format
 */
function measureColumn(title, read, format) {
  const cell = (/** @type {TestResult} */ test) =>
    test.verdict === 'SKIP' ? '' : format(read(test) ?? 0);
  return { title, class: 'numeric', cell };
}

/** @param {Details} details */
export function testResults({ tests, verdict }) {
  if (tests.length === 0 || verdict === 'CE') return null;
  const isJury = role() === 'jury';
  const failsInSecret = !isJury && verdict && verdict !== 'AC' && verdict !== 'JE'
    && tests.every((test) => test.verdict === 'AC');
  return card(t(isJury ? 'tests' : 'sampleTests'),
    failsInSecret && h('p', { class: 'muted' }, t('failsInSecret')),
    tests.map(evidence),
    table(tests, ({ name }) => name, [
      { title: t('test'), class: 'name', cell: ({ name }) => name },
      {
        title: t('result'),
        cell: (test) => [
          verdictBadge(test.verdict),
          test.message && h('small', { class: 'remark' }, test.message),
        ],
      },
      measureColumn(t('cpuTime'), (test) => test.cpu_ms, formatCpu),
      measureColumn(t('memory'), (test) => test.memory_kib, formatMemory),
    ]));
}

/** @param {TestResult} test */
function evidence({ name, input, expected, output, errors }) {
  if (!(input || expected || output || errors)) return null;
  return [
    h('h3', {}, t('firstFailure', { name })),
    h('div', { class: 'side-by-side' },
      input && codeBlock(input, t('input')),
      expected && codeBlock(expected, t('expected')),
      codeBlock(output ?? '', t('programOutput')),
      errors && codeBlock(errors, t('standardError'))),
  ];
}
