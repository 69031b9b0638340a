import { get } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { renderMaths } from '../../problems/maths.js';
import { proseOf } from '../../problems/statement.js';
import { formatScore, formatShare } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { card, paged, pageHead, tag } from '../../widgets/layout.js';
import { badge, scoredBadge } from '../../widgets/verdict.js';
import { ownStudentId, problemLink } from '../course.js';
import { readingPage } from '../reading.js';
import { hasPassed } from '../times.js';
import { attemptTable } from './attempt-table.js';
import { classmatesPage, sharingCard } from './classmates.js';
import { markCard } from './mark.js';
import { goToQuestions, questionsCard } from './questions.js';
import { deadline, keepCounting, termsCard } from './terms.js';
import { attemptsLeft, awaitsVerdict, workOn, workPauses, workReader } from './work.js';

const PAGE_ROWS = 20;

/** @param {string} html */
function description(html) {
  if (!html.trim()) return null;
  const prose = proseOf(html);
  renderMaths(prose);
  // Typesetting changes it, so it is replaced only when the teacher has edited it.
  return h('article',
    { class: 'card description', 'data-key': html, 'data-unmanaged': true }, prose);
}

/**
 * @param {import('./work.js').Worked} worked
 * @param {AssignedProblem} problem
 */
function problemResult({ assignment, work }, problem) {
  const { attempts, counted_id: id, verdict, score, mark, solved } = workOn(work, problem.id);
  if (attempts === 0 && !id) return h('span', { class: 'muted' }, t('notTried'));
  if (assignment.practice && solved) return badge('good', t('solvedIt'));
  if (work.withheld) return badge('neutral', t('stHandedIn'));
  if (!id) return badge('neutral', t('stNothingCounts'));
  return [
    scoredBadge(verdict ?? 'pending', score),
    mark !== null && h('small', {}, formatShare(mark, problem.max_mark)),
  ];
}

/**
 * @param {import('./work.js').Worked} worked
 * @param {AssignedProblem} problem
 */
function problemItem(worked, problem) {
  const { assignment, work } = worked;
  const { id, weight, max_score: score, max_mark: mark } = problem;
  const worth = t(weight === 1 ? 'stWorth' : 'stWorthWeighted',
    { mark: formatScore(mark), score: formatScore(score), weight });
  const notes = [
    !assignment.practice && worth,
    work.attempts !== null && !hasPassed(work.closes)
    && t('stAttemptsLeft', { count: attemptsLeft(work, id) }),
  ];
  return h('li', { 'data-key': id }, h('a', { href: problemLink(assignment.id, id) },
    h('span', { class: 'about' },
      h('b', {}, problemName(problem)), h('small', {}, notes.filter(Boolean).join(' · '))),
    h('span', { class: 'standing' }, problemResult(worked, problem))));
}

/** @param {Visit} visit */
export function assignmentPage(visit) {
  const { query, signal } = visit;
  const { id } = visit;
  if (query.get('show') === 'classmates') return classmatesPage(id, signal);
  const readWork = workReader(id, ownStudentId() ?? '');
  const pauses = workPauses();
  /** @type {QuestionThread[] | undefined} */
  let threads;
  let page = 0;

  async function read() {
    const worked = await readWork();
    if (threads && awaitsVerdict(worked.work.submissions)) return worked;
    const isFirst = !threads;
    threads = await get(`~/questions?${new URLSearchParams({ assignment_id: id })}`);
    // Once the page is drawn.
    if (isFirst && query.get('show') === 'questions') setTimeout(goToQuestions);
    return worked;
  }

  /**
   * @param {import('./work.js').Worked} worked
   * @param {() => void} refresh
   */
  function attemptsCard({ assignment, work }, refresh) {
    const { shown, pager } = paged([...work.submissions].reverse(), PAGE_ROWS, page, (wanted) => {
      page = wanted;
      refresh();
    });
    const isOpenWhich = work.withheld && assignment.counts === 'best';
    return shown.length > 0 && card(t('stYourAttempts'),
      attemptTable(shown, work, assignment.problems), pager,
      isOpenWhich && h('small', {}, t('stBestIsWithheld')));
  }

  keepCounting(signal);
  return readingPage(signal, read, (worked, refresh) => {
    const { assignment, work } = worked;
    return [
      pageHead([assignment.title, assignment.practice && [' ', tag(t('stPractice'))]],
        deadline(work)),
      h('div', { class: 'columns' },
        h('div', { class: 'stack' },
          description(assignment.description_html),
          h('ul', { class: 'problem-list', 'aria-label': t('problems') },
            assignment.problems.map((problem) => problemItem(worked, problem)))),
        termsCard(worked)),
      h('div', { class: 'columns' },
        h('div', { class: 'stack' },
          (!assignment.practice || assignment.released) && markCard(worked),
          attemptsCard(worked, refresh)),
        h('div', { class: 'stack' },
          questionsCard(id, threads?.[0], (thread) => {
            threads = [thread];
            refresh();
          }),
          sharingCard(worked))),
    ];
  }, ({ work }) => pauses(work));
}
