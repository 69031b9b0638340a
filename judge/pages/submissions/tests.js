import { isScored } from '../core/contest.js';
import { formatCpu, formatMemory, formatShare } from '../text/format.js';
import { t } from '../text/language.js';
import { translateRemark } from '../text/remarks.js';
import { h } from '../widgets/dom.js';
import { card, notice, table } from '../widgets/layout.js';
import { explainedBadge, MARKS, statusName, TONES, verdictBadge } from '../widgets/verdict.js';
import { failureCard, fileLinks } from './failure.js';

const MOST_IN_STRIP = 300;

/** @param {TestResult} test */
const hasFailed = ({ verdict }) => !['AC', 'SKIP', 'JE'].includes(verdict);

/** @param {TestResult} test */
const hasCard = ({ evidence, conversation }) => Boolean(evidence) || conversation !== undefined;

/**
 * The tests know nothing of an override.
 * @param {Details} details
 */
const ownVerdict = ({ override, verdict }) => override?.verdict ?? verdict;

/** @param {Details} details */
const hasRunTests = (details) => details.tests.length > 0 && ownVerdict(details) !== 'CE';

/** @param {Details} details */
export function groupResults(details) {
  if (!isScored() || details.groups.length === 0 || ownVerdict(details) === 'CE') return null;
  return card(t('groups'), table(details.groups, ({ name }) => name, [
    { title: t('group'), class: 'name', cell: ({ name }) => name },
    { title: t('result'), cell: (group) => explainedBadge(group.verdict, group.score) },
    { title: t('score'), class: 'numeric', cell: (one) => formatShare(one.score, one.max_score) },
  ]));
}

/** @param {string} name */
function goToFailure(name) {
  for (const section of document.querySelectorAll('section')) {
    if (!section.matches('.failed-test') || section.dataset.key !== name) continue;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  }
}

/** @param {TestResult} test */
function stripTile(test) {
  const { name, verdict } = test;
  const tone = TONES[verdict];
  const title = `${name}: ${statusName(verdict)}`;
  const attributes = { class: `step ${tone}`, title, 'aria-label': title };
  const label = tone === 'good' || tone === 'neutral' ? MARKS[tone] : verdict;
  return h('li', {}, hasCard(test)
    ? h('button', { ...attributes, type: 'button', onclick: () => goToFailure(name) }, label)
    : h('span', { ...attributes, role: 'img' }, label));
}

/** @param {Details} details */
export function verdictStrip(details) {
  if (!hasRunTests(details)) return null;
  const more = details.tests.length - MOST_IN_STRIP;
  return h('ol', { class: 'verdict-strip', 'aria-label': t('verdictStrip') },
    details.tests.slice(0, MOST_IN_STRIP).map(stripTile),
    more > 0 && h('li', { class: 'muted' }, t('andMoreTests', { count: more })),
    !details.secret_tests && h('li', { class: 'muted' }, t('andSecretTests')));
}

/**
 * @param {{language_id: string}} submission
 * @param {Details} details
 */
export function secretFailure({ language_id: language }, details) {
  const verdict = ownVerdict(details);
  if (details.secret_tests || !verdict || ['AC', 'CE', 'JE'].includes(verdict)) return null;
  if (details.override || details.tests.some((test) => test.verdict !== 'AC')) return null;
  const inTests = details.tests.length > 0 ? 'failsInSecret' : 'failsWithoutSamples';
  return h('p', { class: 'muted' }, t(language === 'output' ? 'failsInOutputs' : inTests));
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
function missingDetails({ tests, secret_tests: seesAll }) {
  const lacking = tests.filter((test) =>
    hasFailed(test) && !hasCard(test) && !test.message?.endsWith(' was handed in'));
  const secret = lacking.filter((test) => test.secret_data && !seesAll);
  const count = lacking.length - secret.length;
  return [
    secret.map(({ name }) => h('p', { class: 'muted' }, t('dataIsSecret', { name }))),
    count > 0 && h('p', { class: 'muted' }, t('failuresWithoutDetails', { count })),
  ];
}

/**
 * @param {Details} details
 * @param {import('./failure.js').FileAddress} addressOf
 */
export function testResults(details, addressOf) {
  if (!hasRunTests(details)) return null;
  const { tests, kept_output_bytes: keptBytes } = details;
  const first = tests.find((test) => hasFailed(test) || hasCard(test));
  const withFiles = tests.filter((test) => test.downloads.length > 0);
  return [
    tests.map((test) => hasCard(test)
      && failureCard(test, { isFirst: test === first, keptBytes, addressOf })),
    card(t(details.secret_tests ? 'tests' : 'sampleTests'),
      missingDetails(details),
      withFiles.some((test) => test.changed !== false) && notice('warn', t('testsMayHaveChanged')),
      table(tests, ({ name }) => name, [
        { title: t('test'), class: 'name', cell: ({ name }) => name },
        {
          title: t('result'),
          cell: (test) => [
            verdictBadge(test.verdict),
            test.message && h('small', { class: 'remark' }, translateRemark(test.message)),
          ],
        },
        measureColumn(t('cpuTime'), (test) => test.cpu_ms, formatCpu),
        measureColumn(t('memory'), (test) => test.memory_kib, formatMemory),
        withFiles.length > 0 && {
          title: t('testFiles'),
          cell: (test) => h('span', { class: 'row test-files' }, fileLinks(test, addressOf)),
        },
      ])),
  ];
}
