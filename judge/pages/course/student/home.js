// A student's first page: what is due, the marks so far, and the practice banks.

import { get } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { formatShare } from '../../text/format.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { card, empty, notice, pageHead, tag } from '../../widgets/layout.js';
import { badge } from '../../widgets/verdict.js';
import { problemLink } from '../course.js';
import { assignmentAddress } from '../links.js';
import { backOff, readingPage } from '../reading.js';
import { formatCourseTime, hasPassed, zoneNote } from '../times.js';
import { markCaveats, markText } from './mark.js';
import { hasUnreadReply } from './questions.js';
import { deadline, keepCounting } from './terms.js';
import { msToNextChange, workOn } from './work.js';

const MOST_IN_SIGHT = 12;
// Than other pages: its list costs the server the most.
const SLOWER = 3;

/** @typedef {Assignment & {work: Work}} Own */

/** @param {Own} assignment */
function dueItem({ id, title, work, due }) {
  const count = work.problems.filter(({ attempts }) => attempts > 0).length;
  const total = work.problems.length;
  return h('li', { 'data-key': id }, h('a', { href: assignmentAddress(id) },
    h('span', { class: 'about' },
      h('b', {}, title), work.due !== due && tag(t('stExtended')), deadline(work)),
    h('span', { class: 'standing' }, count === 0
      ? t('stNotStarted')
      : t('stHandedInOf', { count, total }))));
}

/** @param {Own[]} marked */
function dueNext(marked) {
  const coming = marked.filter(({ work }) => !hasPassed(work.due))
    .sort((a, b) => Date.parse(a.work.due ?? '') - Date.parse(b.work.due ?? ''));
  return h('section', { class: 'stack due-next' }, h('h2', {}, t('stDueNext')), coming.length > 0
    ? h('ul', { class: 'problem-list' }, coming.map(dueItem))
    : h('p', { class: 'muted' }, t('stNothingDue')));
}

/** @param {Work} work */
function progressNote({ started, due, closes, problems }) {
  if (!hasPassed(due)) return t('stStillOpen');
  if (!started) return t(hasPassed(closes) ? 'stMissed' : 'stMissedButOpen');
  return problems.some((each) => each.late_s > 0) && t('stWasLate');
}

/** @param {Own} assignment */
function markRow(assignment) {
  const { id, title, work, released } = assignment;
  const notes = [progressNote(work), ...markCaveats(assignment, work), released && t('stReleased')];
  return h('tr', { 'data-key': id },
    h('th', { scope: 'row' }, h('a', { href: assignmentAddress(id) }, title),
      notes.map((note) => note && h('small', { class: 'remark' }, note))),
    h('td', { class: 'wide-only muted' }, work.due && formatCourseTime(work.due)),
    h('td', { class: 'numeric' }, markText(assignment, work)));
}

/** @param {Own[]} marked */
function marksCard(marked) {
  const known = marked.filter(({ work }) => work.mark !== null);
  const sum = (/** @type {(each: Own) => number} */ read) =>
    known.reduce((total, each) => total + read(each), 0);
  const leftOut = marked.length - known.length;
  return card(t('stMarksSoFar'),
    h('table', { class: 'list sums' },
      h('thead', {}, h('tr', {},
        h('th', { scope: 'col' }, t('stAssignment')),
        h('th', { scope: 'col', class: 'wide-only' }, t('stDue')),
        h('th', { scope: 'col', class: 'numeric' }, t('stMark')))),
      h('tbody', {}, marked.map(markRow)),
      h('tfoot', {}, h('tr', {},
        h('th', { scope: 'row' }, t('stTotal'),
          leftOut > 0 && h('small', { class: 'remark' }, t('stLeftOut', { count: leftOut }))),
        h('td', { class: 'wide-only' }),
        h('td', { class: 'numeric' }, known.length === 0
          ? '–'
          : formatShare(sum(({ work }) => work.mark ?? 0), sum((each) => each.max_mark)))))),
    h('small', {}, t('stTotalHelp')));
}

/** @param {Own} bank */
function practiceCard({ id, title, problems, work }) {
  const count = work.problems.filter(({ solved }) => solved).length;
  const list = h('ul', { class: 'solved-list' }, problems.map((problem) => {
    const { solved, attempts } = workOn(work, problem.id);
    return h('li', { class: 'row spread' },
      h('a', { href: problemLink(id, problem.id) }, problemName(problem)),
      solved ? badge('good', t('solvedIt')) : attempts > 0 && badge('partial', t('stTried')));
  }));
  return h('section', { class: 'card stack', 'data-key': `bank ${id}` },
    h('div', { class: 'row spread' },
      h('h2', {}, h('a', { href: assignmentAddress(id) }, title), tag(t('stPractice'))),
      t('stSolvedOf', { count, total: problems.length })),
    problems.length > MOST_IN_SIGHT
      ? h('details', {}, h('summary', {}, t('showAll', { count: problems.length })), list)
      : list);
}

/** @param {[Own[], QuestionThread[]]} data */
function home([assignments, threads]) {
  const marked = assignments.filter(({ practice }) => !practice);
  const banks = assignments.filter(({ practice }) => practice);
  const answered = threads.filter(hasUnreadReply).map((thread) => thread.assignment_id);
  return [
    pageHead(t('assignments')),
    assignments.filter(({ id }) => answered.includes(id)).map(({ id, title }) =>
      notice('info', h('a', { href: `${assignmentAddress(id)}?show=questions` },
        t('stNewReply', { title })))),
    assignments.length === 0 && empty(t('stNoAssignments')),
    marked.length > 0 && dueNext(marked),
    h('div', { class: marked.length > 0 && banks.length > 0 ? 'columns' : 'stack' },
      marked.length > 0 && marksCard(marked),
      banks.length > 0 && h('div', { class: 'stack' }, banks.map(practiceCard))),
    marked.length > 0 && h('small', {}, zoneNote()),
  ];
}

/** @param {Visit} visit */
export function homePage({ signal }) {
  const pause = backOff();
  keepCounting(signal);
  return readingPage(signal, () => Promise.all([get('~/assignments'), get('~/questions')]), home,
    (/** @type {[Own[], unknown]} */ [assignments]) => {
      const works = assignments.map(({ work }) => work);
      const pendingMs = SLOWER * pause(works.some(({ pending }) => pending));
      return Math.min(pendingMs, msToNextChange(works));
    });
}
