import { apiAddress, get } from '../core/api.js';
import { isScored, languageName, problemTitle, teamName } from '../core/contest.js';
import { ownTeamId, role } from '../core/session.js';
import { judgementOf, store, watchPart } from '../core/store.js';
import { poll } from '../core/timers.js';
import { rejudge } from '../jury/rejudgings.js';
import { formatError, formatShare, formatTime } from '../text/format.js';
import { language, t } from '../text/language.js';
import { translateCuts, translateRemark } from '../text/remarks.js';
import { codeBlock, sourceListing } from '../widgets/code.js';
import { loadMode } from '../widgets/colouring.js';
import { button } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { card, empty, facts, notice, pageHead, table, tag } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';
import { badge, explainedBadge, outcome, practiceTag } from '../widgets/verdict.js';
import { workersAreInUse } from '../workers/in-use.js';
import { LOCAL, workerLink } from '../workers/names.js';
import { changesSince, fetchLastTry } from './last-try.js';
import { ignoreForm, overrideForm, rulingNotices } from './rulings.js';
import { submissionTime } from './table.js';
import { groupResults, secretFailure, testResults, verdictStrip } from './tests.js';

const POLL_MS = 1500;

/**
 * @typedef {object} Shown
 * @property {Submission} submission
 * @property {Details} details
 * @property {string | null} earlierId the judgement that was asked for
 * @property {string | null} mode
 * @property {import('./last-try.js').LastTry | null} lastTry
 */

/** @param {Visit} visit */
export function submissionPage({ id, query, signal }) {
  const earlierId = query.get('judgement');
  const path = `~/submissions/${encodeURIComponent(id)}`;
  const asked = earlierId ? `?judgement_id=${encodeURIComponent(earlierId)}` : '';
  const tools = h('div', { class: 'row' });
  const ruling = h('div', { class: 'ruling' });
  const body = h('div', { class: 'stack submission' }, empty(t('loading')));

  /** @param {HTMLElement} panel */
  function open(panel) {
    ruling.replaceChildren(panel);
    /** @type {HTMLElement | null} */ (panel.querySelector('select, input'))?.focus();
  }

  function close() {
    ruling.replaceChildren();
    tools.querySelector('button')?.focus();
    refresh();
  }

  /** @param {Shown} shown */
  function juryTools({ submission, details }) {
    if (role() !== 'jury' || store.state.finalized) return null;
    return [
      button(t('rejudge'), () => rejudge({ submission_id: id })),
      details.status === 'judged'
      && button(t('overrideVerdict'), () => open(overrideForm(details, close))),
      submission.team_id !== null
      && button(t(submission.ignored ? 'countAgain' : 'ignoreSubmission'),
        () => open(ignoreForm(submission, close))),
    ];
  }

  /** @type {Shown['lastTry']} */
  let lastTry = null;
  const refresh = poll(signal, POLL_MS, async () => {
    /** @type {[Submission, Details]} */
    const [submission, details] = await Promise.all([get(path), get(`${path}/details${asked}`)]);
    const [mode, last] = await Promise.all([
      loadMode(store.languages.get(submission.language_id)),
      lastTry?.submission.judged ? lastTry : fetchLastTry(submission),
    ]);
    lastTry = last;
    const shown = { submission, details, earlierId, mode, lastTry };
    patch(tools, juryTools(shown));
    patch(body, report(shown));
    return details.status === 'judged' ? 'done' : undefined;
  }, (error) => patch(body, notice('bad', formatError(error))));
  watchPart(signal, () => [
    store.submissions.get(id), judgementOf(id), store.state, store.contest.upsolving,
    workersAreInUse(),
  ], refresh);

  return [pageHead(t('submissionNumber', { id }), tools), ruling, body];
}

/** @param {Shown} shown */
function report(shown) {
  const { submission, details, earlierId, lastTry } = shown;
  const { compile, hints, history = [] } = details;
  const isEarlier = history.some((past) => past.id === earlierId && !past.current);
  const samples = submission.samples ?? 'none';
  return [
    isEarlier && notice('warn', t('notCurrentJudgement')),
    details.outdated && notice('warn', t('judgementOutdated')),
    h('section', { class: 'card stack' },
      summary(submission, details), verdictStrip(details), secretFailure(submission, details)),
    rulingNotices(submission, details),
    details.withheld && notice(samples === 'failed' ? 'bad' : 'info', t(`withheld_${samples}`)),
    details.verdict === 'JE' && notice('bad', h('p', { class: 'verbatim' },
      details.fault ? translateRemark(details.fault) : t('judgeErrorHelp'))),
    hints.length > 0 && card(t('hints'), h('ul', {}, hints.map((hint) => hintItem(hint, details)))),
    compile?.log && card(t('compilerOutput'),
      h('div', { class: 'log' }, codeBlock(translateCuts(compile.log)))),
    h('div', { class: lastTry ? 'columns' : 'stack' },
      sourceCard(shown), lastTry && changesSince(lastTry, details.sources)),
    groupResults(details),
    testResults(details, fileAddress(shown)),
    history.length > 0 && judgementHistory(details.id, history),
  ];
}

/**
 * @param {Shown} shown
 * @returns {import('./failure.js').FileAddress}
 */
const fileAddress = ({ submission, earlierId }) => (name, part) => {
  if (part !== 'output') {
    const problem = encodeURIComponent(submission.problem_id);
    return apiAddress(`~/problems/${problem}/tests?name=${encodeURIComponent(name)}&part=${part}`);
  }
  return apiAddress(`~/submissions/${submission.id}/details?output=${encodeURIComponent(name)}`)
    + (earlierId ? `&judgement_id=${encodeURIComponent(earlierId)}` : '');
};

/** @param {Shown} shown */
function sourceCard({ submission, details: { id, sources, hints }, mode }) {
  const hintedLines = (/** @type {Source} */ { name }) =>
    hints.filter(({ file }) => sources.length === 1 || file === name).map(({ line }) => line);
  return card(t(submission.language_id === 'output' ? 'outputFiles' : 'source'),
    sources.map((source) => sourceListing(source, hintedLines(source), mode)),
    h('p', {}, h('a', {
      href: apiAddress(`~/submissions/${id}/files`), download: `submission-${id}.zip`,
    }, t('downloadZip'))));
}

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
 * @param {Submission} submission
 * @param {Details} details
 */
function summary(submission, { status, verdict, score, max_score: maximum, worker }) {
  const result = status === 'judged'
    ? explainedBadge(verdict ?? 'withheld', score)
    : badge('pending', t(status === 'queued' ? 'queued' : 'running'));
  const { problem_id: problemId, team_id: teamId } = submission;
  return facts([
    [t('result'), [result, practiceTag(submission)]],
    isScored() && score !== null && verdict !== 'JE' && [t('score'), formatShare(score, maximum)],
    [t('problem'), h('a', { href: `#/problems/${problemId}` }, problemTitle(problemId))],
    teamId !== null && teamId !== ownTeamId() && [t('team'), role() === 'jury'
      ? h('a', { href: `#/submissions?team=${teamId}` }, teamName(teamId))
      : teamName(teamId)],
    [t('language'), languageName(submission.language_id)],
    [t('time'), submissionTime(submission)],
    worker && workersAreInUse() ? [t('judgedOn'), workerLink(worker)] : false,
  ]);
}

/** @param {PastJudgement} past */
function origin({ rejudging_id: id, overridden_by: name, reason }) {
  if (reason) {
    const who = t('overriddenBy', { name: name ?? t('jury') });
    return [who, h('small', { class: 'remark' }, reason)];
  }
  return id
    ? h('a', { href: `#/rejudgings/${id}` }, t('rejudgingNumber', { id }))
    : t('firstJudging');
}

/**
 * @param {string} submissionId
 * @param {PastJudgement[]} history
 */
function judgementHistory(submissionId, history) {
  return card(t('judgementHistory'), table(history, ({ id }) => id, [
    {
      title: t('number'),
      cell: ({ id }) => h('a', { href: `#/submissions/${submissionId}?judgement=${id}` }, `#${id}`),
    },
    { title: t('time'), cell: (past) => formatTime(past.end_time) },
    {
      title: t('result'),
      cell: (past) => [outcome(past.verdict, past.score), past.current && tag(t('current'))],
    },
    { title: t('origin'), cell: origin },
    (workersAreInUse() || history.some(({ worker }) => worker && worker !== LOCAL))
    && { title: t('judgedOn'), class: 'name', cell: ({ worker }) => worker && workerLink(worker) },
  ]));
}
