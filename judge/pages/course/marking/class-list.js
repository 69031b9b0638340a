// An assignment's students, by how far their marking has come.

import { get } from '../../core/api.js';
import { t } from '../../text/language.js';
import { field, options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { empty, notice, paged, pageHead, table, tag } from '../../widgets/layout.js';
import { patch } from '../../widgets/live.js';
import { badge } from '../../widgets/verdict.js';
import { lateTag } from '../attempts.js';
import { assignmentAddress, assignmentRoute, insightsAddress, markingAddress } from '../links.js';
import { readingPage } from '../reading.js';
import { formatCourseTime, msUntil, zoneNote } from '../times.js';
import { unsavedNotice } from './drafts.js';
import { markText } from './names.js';
import {
  changedProblems, countAt, passes, readClass, recallFilter, rememberFilter, stageOf, startRound,
} from './progress.js';
import { hasOpenQuestion } from './threads.js';

const PAGE_ROWS = 100;
const PAUSE_MS = 30_000;
const STAGES = /** @type {const} */ (['todo', 'done', 'absent', 'all']);

/** @type {(assignment: Assignment, row: ClassRow) => Child} */
function stageCell({ id }, row) {
  const stage = stageOf(row);
  const { marker, version } = row.marking;
  const tone = /** @type {const} */ ({ todo: 'pending', done: 'good', absent: 'neutral' })[stage];
  return [
    changedProblems(row).length > 0
      ? badge('partial', t('mkChangedTag'))
      : badge(tone, t(stage === 'todo' && version ? 'mkBegun' : `mkStage_${stage}`)),
    marker && [' ', h('small', {}, marker)],
    hasOpenQuestion(id, row.student_id) && tag(t('mkAsksTag')),
  ];
}

/** @type {(assignment: Assignment, rows: ClassRow[], hasSections: boolean) => Node} */
const classTable = (assignment, rows, hasSections) => table(rows, (row) => row.student_id, [
  {
    title: t('mkStudent'),
    class: 'name marked-student',
    cell: ({ student_id: id, name }) => [
      h('a', { href: markingAddress(assignment.id, id) }, h('bdi', {}, name)),
      ' ', h('small', {}, id),
    ],
  },
  hasSections && { title: t('mkSection'), class: 'wide-only', cell: ({ section }) => section },
  { title: t('status'), cell: (row) => stageCell(assignment, row) },
  {
    title: t('mkAutomatic'),
    class: 'numeric wide-only',
    cell: (row) => row.started && [
      lateTag(Math.max(...row.problems.map((each) => each.late_s))), ' ', markText(row.automatic),
    ],
  },
  {
    title: t('mkMarkOf', { most: markText(assignment.max_mark) }),
    class: 'numeric',
    cell: (row) => [
      row.pending && [tag(t('mkPendingTag')), ' '],
      row.started || row.marking.version ? h('b', {}, markText(row.mark)) : '–',
    ],
  },
]);

/** @param {Assignment} assignment */
const termsNotices = ({ released, due }) => [
  released ? notice('warn', t('mkIsReleased')) : h('p', { class: 'muted' }, t('mkNotReleased')),
  due && msUntil(due) > 0
  && notice('info', t('mkNotDue', { time: formatCourseTime(due) }), ' ', zoneNote()),
];

/** @param {Visit} visit */
export function classPage({ id, signal }) {
  /** @type {import('./progress.js').ClassFilter | undefined} */
  let chosen;
  let pageNumber = 0;

  /**
   * @param {[Assignment, ClassRow[]]} data
   * @returns {Child}
   */
  function draw(data) {
    const [assignment, rows] = data;
    const filter = chosen ??= recallFilter(id, rows);
    /** @param {number} page */
    function turnTo(page) {
      pageNumber = page;
      patch(element, draw(data));
    }
    /** @param {{target: HTMLInputElement}} event */
    function oninput({ target: { name, value } }) {
      rememberFilter(id, Object.assign(filter, { [name]: value }));
      turnTo(0);
    }

    const sections = [...new Set(rows.flatMap(({ section }) => section ?? []))]
      .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
    const found = rows.filter((row) => passes(row, { ...filter, stage: 'all' }));
    const listed = found.filter((row) => passes(row, filter));
    const { shown, pager } = paged(listed, PAGE_ROWS, pageNumber, turnTo);
    const [first] = startRound(id, filter, rows).ids;
    return [
      pageHead(t('mkMarkingOf', { title: assignment.title }),
        h('a', { href: assignmentAddress(id) }, t('mkAssignment')),
        h('a', { href: insightsAddress(id) }, t('mkInsights')),
        first && h('a', { class: 'button primary', href: markingAddress(id, first) },
          t('mkStart'))),
      unsavedNotice(),
      termsNotices(assignment),
      h('div', { class: 'row baseline class-filter', oninput },
        h('div', { class: 'segments', role: 'radiogroup', 'aria-label': t('status') },
          STAGES.map((value) => h('label', {},
            h('input', { type: 'radio', name: 'stage', value, checked: value === filter.stage }),
            h('span', {}, t(`mkStage_${value}`), ' ', h('small', {}, countAt(found, value)))))),
        sections.length > 0 && field(t('mkSection'), h('select', { name: 'section' },
          options([['', t('all')], ...sections.map((each) => [each, each])], filter.section))),
        field(t('mkSearch'), h('input', { type: 'search', name: 'search' }))),
      listed.length === 0
        ? empty(t(found.length > 0 ? 'mkNobodyAtStage' : 'mkNobodyFound'))
        : classTable(assignment, shown, sections.length > 0),
      pager,
    ];
  }

  const element = readingPage(signal, () => Promise.all([get(assignmentRoute(id)), readClass(id)]),
    draw, () => PAUSE_MS);
  return element;
}
