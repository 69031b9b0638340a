// One student's work, with its marking beside it.

import { ApiError, get, update } from '../../core/api.js';
import { notify } from '../../core/store.js';
import { poll } from '../../core/timers.js';
import { formatError } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button, exclusively } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { card, empty, notice, pageHead } from '../../widgets/layout.js';
import { patch } from '../../widgets/live.js';
import { toast } from '../../widgets/toast.js';
import { viewAsLink } from '../course.js';
import { assignmentRoute, markingAddress, workRoute } from '../links.js';
import { formatCourseTime, msUntil, zoneNote } from '../times.js';
import { Attempts } from './attempts.js';
import { focusEditor } from './commented-source.js';
import { Comments } from './comments.js';
import { conflictCard, whoAndWhen } from './conflict.js';
import { findDraft, keepDraft, unsavedLinks } from './drafts.js';
import { findFault, toRequest } from './fields.js';
import { keyCap, keyLegend, listenToKeys } from './keys.js';
import { fillFields, markFields } from './mark-form.js';
import { problemName } from './names.js';
import { changedProblems, describeFilter, roundWith } from './progress.js';
import { Sheet } from './sheet.js';
import { hasUnsentReply, threadView } from './threads.js';
import { historyCard, working } from './working.js';

const PAUSE_MS = 5000;

/** @param {Visit} visit */
export function workPage({ id, query, signal }) {
  const studentId = query.get('student') ?? '';
  const path = workRoute(id, studentId);
  const address = location.hash;
  const draft = findDraft(id, studentId);

  /** @type {Assignment} */ let assignment;
  /** @type {MarkedWork} */ let work;
  /** @type {QuestionThread | undefined} */ let thread;
  /** @type {import('./progress.js').Round} */ let round;
  /** @type {Sheet} */ let sheet;
  /** @type {Promise<unknown>} saves and readings take turns, so none meets an older state */
  let turn = Promise.resolve();
  let failure = '';
  let drawnSources = '';
  /** @type {boolean} settled on arrival, so that the marks never move */ let isThreadFirst;

  const comments = new Comments(draft?.comments ?? []);
  const attempts = new Attempts({ comments, typed: drawMarks, redraw: draw },
    [query.get('attempt') ?? '', ...comments.drafts.map((each) => each.submission_id)]);
  const head = h('div', { class: 'stack' }, empty(t('loading')));
  const sources = h('div', { class: 'stack' });
  const marks = h('div', { class: 'stack marking-side' });
  const page = h('div', { class: 'stack marking' },
    head, h('div', { class: 'columns' }, sources, marks));

  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  function inTurn(task) {
    const result = turn.then(task);
    turn = result.catch(() => {});
    return result;
  }

  async function read() {
    const [itsAssignment, itsWork, threads, itsRound] = await Promise.all([
      get(assignmentRoute(id)), get(path),
      get(`~/questions?${new URLSearchParams({ assignment_id: id, student_id: studentId })}`),
      round ?? roundWith(id, studentId),
    ]);
    await attempts.read(itsWork);
    [assignment, work, [thread], round] = [itsAssignment, itsWork, threads, itsRound];
    sheet ??= new Sheet(() => assignment.rubric, draft?.marking?.base ?? work.marking,
      draft?.marking?.mine);
    if (work.marking.version !== sheet.base.version) failure = '';
    sheet.notice(work.marking);
    isThreadFirst ??= Boolean(thread?.open);
  }

  const refresh = poll(signal, PAUSE_MS, async () => {
    await inTurn(read);
    // Drawing a long program again would interrupt the typing.
    if (sourceState() === drawnSources) drawBeside();
    else draw();
  }, (error) => {
    const refusal = notice('bad', formatError(error));
    patch(head, sheet ? [heading(), refusal] : [pageHead(t('cannotShow')), refusal]);
  });

  /** @type {(isAsked: boolean) => Promise<boolean>} */
  async function saveMarks(isAsked) {
    failure = '';
    if (sheet.theirs) return false;
    if (!sheet.isChanged && !(isAsked && changedProblems(work).length > 0)) return true;
    const { base, mine } = sheet;
    failure = findFault(assignment.rubric, mine, base)?.[1] ?? '';
    if (failure) return false;
    try {
      work = await update(path,
        { ...toRequest(assignment.rubric, mine, base), counted_ids: attempts.markedIds(work) });
      sheet.acknowledge(work.marking, mine);
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) await read().catch(() => {});
      if (!sheet.theirs && sheet.base === base) failure = formatError(error);
      return !sheet.theirs && !failure && !sheet.isChanged;
    }
  }

  /**
   * Saves the marks and the comments. If some cannot be saved, it leads to them.
   * @param {boolean} [isAsked] rather than done in passing
   */
  const save = (isAsked = true) => inTurn(async () => {
    const open = comments.unsaved();
    const results = await Promise.all(open.map((each) => comments.save(each)));
    const areMarksSaved = await saveMarks(isAsked);
    draw();
    const stuck = open[results.indexOf(false)];
    const attempt = work.submissions.find((each) => each.id === stuck?.submission_id);
    if (!areMarksSaved) focusTrouble();
    else if (attempt) await attempts.show(attempt).finally(() => focusEditor(stuck));
    return areMarksSaved && !stuck;
  });

  function focusTrouble() {
    const [name] = findFault(assignment.rubric, sheet.mine, sheet.base) ?? [];
    /** @type {HTMLElement | null} */ (marks.querySelector(sheet.theirs
      ? '.conflict input'
      : name ? `[name="${CSS.escape(name)}"]` : '.mark-form .failure'))?.focus();
  }

  /** @param {number} step 1 for the next student, -1 for the previous, and 0 for the list */
  async function moveOn(step, isAsked = false) {
    // More may be typed while a save is on its way.
    do {
      if (!await save(isAsked) || signal.aborted) return;
    } while (sheet.isChanged || comments.unsaved().length > 0);
    const at = round.ids.indexOf(studentId);
    const target = step !== 0 && at >= 0 && round.ids[at + step];
    if (step !== 0 && !target) toast(t('mkEndOfList'));
    location.hash = target ? markingAddress(id, target) : markingAddress(id);
  }

  function finish() {
    sheet.mine = { ...sheet.mine, done: 'yes' };
    return moveOn(1, true);
  }

  async function discard() {
    if (!await confirmed(t('mkDiscard'), t('mkDiscardHelp'))) return;
    sheet.discard();
    edited();
  }

  function edited() {
    failure = '';
    drawMarks();
  }

  function heading() {
    const at = round.ids.indexOf(studentId);
    /** @param {Event} event */
    function onclick(event) {
      event.preventDefault();
      exclusively(page, () => moveOn(0));
    }
    return pageHead([h('bdi', {}, work.name), ' ', h('small', {}, studentId)],
      h('a', { href: markingAddress(id), onclick }, assignment.title),
      at >= 0 && h('span', { class: 'muted place' },
        t('mkPlace', { at: at + 1, total: round.ids.length, list: describeFilter(round.filter) })),
      h('div', { class: 'row tight' },
        button([t('mkPrevious'), keyCap('P')], () => moveOn(-1),
          { 'data-shortcut': 'previous', 'aria-keyshortcuts': 'P', disabled: at <= 0 }),
        button([t('mkNext'), keyCap('N')], () => moveOn(1),
          { 'data-shortcut': 'next', 'aria-keyshortcuts': 'N' })));
  }

  /** @param {ProblemWork} problem */
  function changeNotice({ problem_id: problemId, counted_id: now }) {
    const then = work.marking.counted_ids?.[problemId];
    const change = then ? now ? 'mkCountedChanged' : 'mkCountedGone' : 'mkCountedArrived';
    return notice('warn',
      t(change, { problem: problemName(assignment, problemId), then: then ?? '', now: now ?? '' }),
      ' ', t('mkCheckAgain'));
  }

  function savedState() {
    if (sheet.isChanged || comments.unsaved().length > 0) return t('mkUnsaved');
    const { version, marker, time } = sheet.base;
    return version && time
      ? t('mkSavedBy', { name: marker ?? '?', time: formatCourseTime(time) })
      : t('mkNotMarked');
  }

  function markForm() {
    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      exclusively(/** @type {Element} */ (event.currentTarget), save);
    }
    return h('form', { class: 'card stack mark-form', 'aria-label': t('mkMarking'), onsubmit },
      sheet.news && h('div', { class: 'notice info', role: 'status', 'data-key': 'news' },
        t('mkSavedMeanwhile', whoAndWhen(sheet.news))),
      markFields(sheet, edited),
      working(assignment, work, sheet),
      assignment.released && h('div', { class: 'notice warn', 'data-key': 'released' },
        t('mkIsReleased')),
      failure && h('p', { class: 'failure', role: 'alert', tabindex: -1 }, failure),
      h('div', { class: 'row tight' },
        h('button', {}, t('mkSave')),
        button([t('mkDoneAndNext'), keyCap('Ctrl+Enter')], finish,
          { class: 'primary', 'data-shortcut': 'save', 'aria-keyshortcuts': 'Control+Enter' })),
      h('small', { class: 'row spread saved-state' },
        h('span', { role: 'status' }, savedState()),
        sheet.isChanged && button(t('mkDiscard'), discard, { class: 'quiet' })));
  }

  function drawMarks() {
    // A save may end after the page has gone, and the draft must follow it even so.
    keepDraft({
      assignment_id: id, student_id: studentId, name: work.name, comments: comments.unsaved(),
      marking: sheet.isChanged ? { base: sheet.base, mine: sheet.mine } : null,
    });
    const questions = thread && card(t('mkQuestions'), threadView(thread, refresh));
    patch(marks, [
      conflictCard(sheet, save),
      isThreadFirst ? [questions, markForm()] : [markForm(), questions],
      historyCard(work.history),
      h('small', {}, h('a', { href: viewAsLink(studentId, `assignments/${id}`) }, t('mkViewAs')),
        ' · ', zoneNote()),
    ]);
    fillFields(/** @type {HTMLFormElement} */ (marks.querySelector('.mark-form')), sheet.mine);
  }

  const sourceState = () =>
    JSON.stringify([assignment.problems, work.problems, work.submissions, attempts.onShow()]);

  function draw() {
    patch(sources, [work.submissions.length > 0 && keyLegend(), attempts.draw(assignment, work)]);
    drawnSources = sourceState();
    drawBeside();
  }

  function drawBeside() {
    patch(head, [
      heading(),
      !round.ids.includes(studentId) && notice('warn', t('mkDropped')),
      changedProblems(work).map(changeNotice),
      work.due && msUntil(work.due) > 0 && notice('info',
        t(work.extension?.due ? 'mkExtended' : 'mkNotDue', { time: formatCourseTime(work.due) })),
      // On a phone the marks are far below.
      thread?.open
      && h('div', { class: isThreadFirst && 'narrow-only' }, notice('info', t('mkHasAsked'))),
      assignment.released && h('div', { class: 'narrow-only' }, notice('warn', t('mkIsReleased'))),
    ]);
    drawMarks();
    notify();
  }

  listenToKeys(signal, page);
  signal.addEventListener('abort', () => {
    const left = findDraft(id, studentId);
    // A change of language draws the same page again.
    const hasLeft = location.hash !== address;
    if (hasLeft && left) toast(unsavedLinks([left]), 'bad');
    if (hasLeft && thread && hasUnsentReply(thread)) toast(t('mkReplyKept', { name: work.name }));
  });
  return page;
}
