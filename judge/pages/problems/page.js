import { messagesAbout } from '../clarifications/page.js';
import { changeReader } from '../core/api.js';
import { problemName, problems, problemTitle, submissionsTo } from '../core/contest.js';
import { role } from '../core/session.js';
import { notify, store, watchPart } from '../core/store.js';
import { poll } from '../core/timers.js';
import { waitingScreen } from '../shell/waiting.js';
import { submissionTable } from '../submissions/table.js';
import { t } from '../text/language.js';
import { button } from '../widgets/controls.js';
import { h, toNodes } from '../widgets/dom.js';
import { card, empty, pageHead } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { problemLabel } from '../widgets/problem-label.js';
import { contestDesk } from './contest-desk.js';
import { openedCard } from './opened.js';
import { printsCard } from './prints.js';
import { followProgress, ownStanding } from './standing.js';
import { statementCard } from './statement-card.js';
import { workbench } from './workbench.js';

// The feed does not tell of a corrected statement.
const STATEMENT_POLL_MS = 30_000;
const RECENT_POLL_MS = 10_000;
const RECENT_SUBMISSIONS = 6;

/** @param {Visit} visit */
export function problemPage({ id, signal }) {
  const page = h('div', { class: 'stack' });
  let shown = new AbortController();
  signal.addEventListener('abort', () => shown.abort());

  // The problem may appear at the start, or be withdrawn.
  function draw() {
    shown.abort();
    shown = new AbortController();
    const problem = store.problems.get(id);
    page.replaceChildren(...toNodes(problem
      ? problemView(problem, shown.signal)
      : [
          pageHead(t('notFound')), empty(t('noSuchProblem')),
          role() === 'team' && waitingScreen(shown.signal),
        ]));
  }
  draw();
  watchPart(signal, () => store.problems.get(id)?.output_only, draw);
  return page;
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
function problemView(problem, signal) {
  const { id } = problem;
  const current = () => store.problems.get(id) ?? problem;
  const bench = workbench(problem, contestDesk(signal), signal);

  return h('div', { class: 'stack' },
    live(signal, h('div'), () => pageHead(problemTitle(id),
      button(t('goToSubmit'), bench.focus, { class: 'narrow-only' }),
      problemSwitcher(id))),
    live(signal, h('div'), () => messagesAbout(id)),
    h('div', { class: 'columns even' },
      statementCard(current, STATEMENT_POLL_MS, bench.adaptTo, signal),
      h('div', { class: 'stack' },
        bench.element,
        role() === 'team' ? ownCards(current, signal) : latestOfAll(id, signal))));
}

/** @param {string} shownId */
function problemSwitcher(shownId) {
  return h('nav', { class: 'row tight', 'aria-label': t('problems') },
    problems().map((problem) => h('a', {
      class: 'letter', href: `#/problems/${problem.id}`, title: problemName(problem),
      'aria-current': problem.id === shownId && 'page',
    }, problemLabel(problem))));
}

/**
 * @param {() => Problem} current
 * @param {AbortSignal} signal
 */
function ownCards(current, signal) {
  followProgress(signal);
  return [
    live(signal, h('div'), () => ownSubmissions(current())),
    openedCard(current().id, signal),
    printsCard(signal),
  ];
}

/** @param {Problem} problem */
function ownSubmissions(problem) {
  const all = submissionsTo(problem.id);
  return all.length > 0 && card(t('yourSubmissions'),
    h('div', { class: 'row standing' }, ownStanding(problem)),
    submissionTable(all.slice(0, RECENT_SUBMISSIONS), { brief: true }),
    all.length > RECENT_SUBMISSIONS && h('a', { href: `#/submissions?problem=${problem.id}` },
      t('showAll', { count: all.length })));
}

/**
 * The jury's store has only what came since the page was loaded, so the server is asked.
 * @param {string} problemId
 * @param {AbortSignal} signal
 */
function latestOfAll(problemId, signal) {
  /** @type {Submission[]} */
  let latest = [];
  const read = changeReader();
  const query = `problem_id=${problemId}&order=newest&limit=${RECENT_SUBMISSIONS}&judgements=true`;
  const refresh = poll(signal, RECENT_POLL_MS, async () => {
    latest = await read(`~/submissions?${query}`) ?? latest;
    notify();
  });
  watchPart(signal, () => submissionsTo(problemId).slice(0, RECENT_SUBMISSIONS), refresh);
  return live(signal, h('div'), () => latest.length > 0 && card(t('latestSubmissions'),
    submissionTable(latest, { brief: true }),
    h('a', { href: `#/submissions?problem=${problemId}` }, t('allOfProblem'))));
}
