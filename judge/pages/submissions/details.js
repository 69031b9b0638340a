import { get } from '../core/api.js';
import { isScored, languageName, problemTitle, teamName } from '../core/contest.js';
import { ownTeamId, role } from '../core/session.js';
import { judgementOf, store, watchPart } from '../core/store.js';
import { poll } from '../core/timers.js';
import { rejudge } from '../jury/rejudgings.js';
import { formatError, formatShare } from '../text/format.js';
import { t } from '../text/language.js';
import { sourceListing } from '../widgets/code.js';
import { loadMode } from '../widgets/colouring.js';
import { button } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { empty, facts, notice, pageHead } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';
import { outcomeOf, practiceTag } from '../widgets/verdict.js';
import { workersAreInUse } from '../workers/in-use.js';
import { workerLink } from '../workers/names.js';
import {
  hintedLines, judgingNotes, resultBadge, sourceCard, testEvidence, withheldNotice,
} from './evidence.js';
import { judgementHistory, judgementNotices } from './history.js';
import { changesSince, fetchLastTry } from './last-try.js';
import { ignoreForm, overrideForm, rulingNotices } from './rulings.js';
import { submissionTime } from './table.js';
import { secretFailure, verdictStrip } from './tests.js';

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
function report({ submission, details, earlierId, mode, lastTry }) {
  return [
    judgementNotices(details, earlierId),
    h('section', { class: 'card stack' },
      summary(submission, details), verdictStrip(details), secretFailure(submission, details)),
    rulingNotices(submission, details),
    details.withheld && withheldNotice(submission.samples ?? 'none'),
    judgingNotes(details),
    h('div', { class: lastTry ? 'columns' : 'stack' },
      sourceCard(submission, details.sources.map((source) =>
        sourceListing(source, hintedLines(details, source), mode))),
      lastTry && changesSince(lastTry, outcomeOf(lastTry.submission), details.sources)),
    testEvidence(submission, details, earlierId),
    judgementHistory(details),
  ];
}

/**
 * @param {Submission} submission
 * @param {Details} details
 */
function summary(submission, details) {
  const { verdict, score, max_score: maximum, worker } = details;
  const { problem_id: problemId, team_id: teamId } = submission;
  return facts([
    [t('result'), [resultBadge(details), practiceTag(submission)]],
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
