// A student's attempts at each problem, of which one is on show.

import { apiAddress, get } from '../../core/api.js';
import { store } from '../../core/store.js';
import { judgingNotes, testEvidence } from '../../submissions/evidence.js';
import { verdictStrip } from '../../submissions/tests.js';
import { t } from '../../text/language.js';
import { loadMode } from '../../widgets/colouring.js';
import { button } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { notice, table, tag } from '../../widgets/layout.js';
import { attemptOutcome, lateTag } from '../attempts.js';
import { formatCourseTime } from '../times.js';
import { commentedSource } from './commented-source.js';
import { markText, problemName } from './names.js';

export class Attempts {
  /** @type {Map<string, string>} by problem. It never changes under the marker's eyes */
  #shown = new Map();
  /** @type {Map<string, {state: string, details: Details, mode: string | null}>} */
  #read = new Map();
  /** @type {Record<string, string>} by problem, the counting attempt that was last on show */
  #seen = {};

  /**
   * @param {import('./commented-source.js').Desk} desk
   * @param {string[]} wanted attempts to show at first, in place of those that count
   */
  constructor(desk, wanted) {
    this.desk = desk;
    this.wanted = wanted;
  }

  /**
   * Reads what is needed to show this work.
   * @param {FullWork} work
   */
  read = (work) => Promise.all(work.problems.map((problem) => {
    const own = work.submissions.filter((each) => each.problem_id === problem.problem_id);
    const attempt = [this.#shown.get(problem.problem_id), ...this.wanted, problem.counted_id]
      .map((id) => own.find((each) => each.id === id)).find(Boolean) ?? own.at(-1);
    return attempt && this.#readAttempt(attempt).then(() => {
      if (!this.#shown.has(problem.problem_id)) this.#shown.set(problem.problem_id, attempt.id);
    });
  }));

  /** @param {Attempt} attempt */
  async #readAttempt({ id, language_id: languageId, judged, verdict, score }) {
    const state = `${judged} ${verdict} ${score}`;
    const known = this.#read.get(id);
    const [details, mode] = await Promise.all([
      known?.state === state && !known.details.hints_pending
        ? known.details
        : get(`~/submissions/${id}/details`),
      loadMode(store.languages.get(languageId)),
      this.desk.comments.read(id),
    ]);
    this.#read.set(id, { state, details, mode });
  }

  /** @param {Attempt} attempt */
  async show(attempt) {
    await this.#readAttempt(attempt);
    this.#shown.set(attempt.problem_id, attempt.id);
    this.desk.redraw();
  }

  onShow = () =>
    [...this.#shown.values()].map((id) => [this.#read.get(id), this.desk.comments.on(id)]);

  /**
   * Which attempts a marking is about, if it is saved now. One that counts but has not been on
   * show is not among them, so that the work stays on the list.
   * @param {MarkedWork} work
   */
  markedIds({ problems, marking }) {
    const ids = { ...Object.fromEntries(this.#shown), ...marking.counted_ids, ...this.#seen };
    return Object.fromEntries(problems.filter((each) => each.counted_id)
      .map(({ problem_id: id }) => [id, ids[id]]));
  }

  /** @param {Attempt} attempt */
  #showButton = (attempt) => button(t('mkShowAttempt', { id: attempt.id }),
    () => this.show(attempt));

  /** @type {(assignment: Assignment, work: FullWork) => Child} */
  draw = (assignment, work) => work.problems.map((problem) => {
    const own = work.submissions.filter((each) => each.problem_id === problem.problem_id);
    const attempt = own.find(({ id }) => id === this.#shown.get(problem.problem_id));
    const most = assignment.problems.find(({ id }) => id === problem.problem_id)?.max_mark ?? 0;
    return h('section', { class: 'card stack problem-work', 'data-key': problem.problem_id },
      h('div', { class: 'row spread' },
        h('h2', {}, problemName(assignment, problem.problem_id)),
        problem.counted_id && h('b', {}, `${markText(problem.mark)} / ${markText(most)}`)),
      attempt ? this.#attemptView(problem, own, attempt) : h('p', {}, t('mkNothingHandedIn')));
  });

  /** @type {(problem: ProblemWork, own: Attempt[], attempt: Attempt) => Child} */
  #attemptView({ problem_id: problemId, counted_id: countedId }, own, attempt) {
    const { id } = attempt;
    const { details, mode } = this.#read.get(id) ?? {};
    const counted = own.find((each) => each.id === countedId);
    if (id === countedId) this.#seen[problemId] = id;
    const commented = own.filter((each) => each !== attempt && each.comments);
    return details && [
      h('div', { class: 'row attempt-line' }, attemptOutcome(attempt),
        h('span', { class: 'muted' },
          t('mkAttemptAt', { id, time: formatCourseTime(attempt.time) }), lateTag(attempt.late_s),
          id === countedId && tag(t('mkCounts')))),
      id !== countedId && h('div', { class: 'notice warn row spread', role: 'status' },
        counted ? [t('mkNotCounted', { id }), this.#showButton(counted)] : t('mkNoneCounts')),
      commented.length > 0 && notice('info', h('div', { class: 'row' },
        t('mkCommentsElsewhere'), commented.map(this.#showButton))),
      commentedSource(this.desk, details, mode ?? null),
      details.outdated && notice('warn', t('judgementOutdated')),
      judgingNotes(details),
      details.tests.length > 0 && h('details', { 'data-key': `tests ${id}` },
        h('summary', {}, t('mkTestResults')),
        h('div', { class: 'stack' }, verdictStrip(details), testEvidence(attempt, details))),
      own.length > 1 && h('details', { 'data-key': 'attempts' },
        h('summary', {}, t('mkAllAttempts', { count: own.length })),
        table([...own].reverse(), (each) => each.id, [
          { title: t('time'), cell: (each) => [formatCourseTime(each.time), lateTag(each.late_s)] },
          {
            title: t('result'),
            cell: (each) => [attemptOutcome(each), each === counted && tag(t('mkCounts'))],
          },
          {
            title: t('number'),
            cell: (each) => each === attempt ? `#${id}` : this.#showButton(each),
          },
        ])),
      h('small', { class: 'row' },
        h('a', { href: `#/submissions/${id}` }, t('submissionNumber', { id })),
        h('a', { href: apiAddress(`~/submissions/${id}/files`), download: `submission-${id}.zip` },
          t('downloadZip'))),
    ];
  }
}
