// What a platform's zip holds, and the teacher's word on what the server could not tell.

import { problemName } from '../../core/contest.js';
import { formatSpan } from '../../text/format.js';
import { t } from '../../text/language.js';
import { button, field, options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { facts, table } from '../../widgets/layout.js';
import { badge } from '../../widgets/verdict.js';
import { everyone, Finder } from './finder.js';
import { counted, folded, noteText, personText, warningNotices } from './parts.js';

const COUNTS = /** @type {const} */ (
  ['new', 'known', 'refused', 'undecided', 'unmatched', 'absent']);
const TONES = /** @type {const} */ ({ new: 'good', known: 'neutral', refused: 'bad' });

/** @param {ImportedStudent} student */
const needsLook = ({ undecided, work, ignored }) => undecided.length > 0
  || work.some(({ status }) => status === 'refused') || ignored.some(({ routine }) => !routine);

/** @param {LeftOutFile} file */
const leftOut = ({ path, reason }) =>
  [h('code', {}, path), h('small', { class: 'remark' }, noteText(reason))];

/** @type {(label: string, items: Child[], isOpen?: boolean) => Child} */
const foldedList = (label, items, isOpen = false) => items.length > 0
  && h('div', { 'data-key': label }, folded(counted(label, items.length), isOpen,
    h('ul', { class: 'name-list' }, items.map((item) => h('li', {}, item)))));

export class ImportPreview {
  /** @type {ImportChoices} */
  choices = { owners: {}, problems: {}, times: {} };
  #assignment;
  #students;
  #changed;
  /** @type {Finder<ImportedStudent>} */
  #finder = new Finder([everyone(), { id: 'look', label: t('tcNeedsLook'), admits: needsLook }]);

  /**
   * @param {Assignment} assignment
   * @param {Student[]} students
   * @param {() => void} changed
   */
  constructor(assignment, students, changed) {
    this.#assignment = assignment;
    this.#students = students;
    this.#changed = changed;
  }

  forgetChoices() {
    this.choices = { owners: {}, problems: {}, times: {} };
  }

  /** @param {ImportReply} reply */
  draw({ counts, warnings, students, unmatched, stray, absent }) {
    const routine = [...stray, ...students.flatMap(({ ignored }) => ignored)]
      .filter((file) => file.routine);
    const ordered = [...students].sort((a, b) => Number(needsLook(b)) - Number(needsLook(a)));
    const hasChoices = Object.values(this.choices).some((each) => Object.keys(each).length > 0);
    const startAgain = () => {
      this.forgetChoices();
      this.#changed();
    };
    return [
      warningNotices(warnings),
      facts(COUNTS.map((name) => [t(`tcImport_${name}`), counts[name]])),
      unmatched.length > 0 && this.#unmatchedTable(unmatched),
      hasChoices && h('div', {}, button(t('tcForgetChoices'), startAgain)),
      students.length > 0 && this.#finder.show(ordered, (shown) => this.#studentTable(shown)),
      foldedList(t('tcStrayFiles'), stray.filter((file) => !file.routine).map(leftOut), true),
      foldedList(t('tcImport_absent'), absent.map(({ id, name }) => personText(name, id))),
      foldedList(t('tcRoutineFiles'), routine.map(leftOut)),
    ];
  }

  /** @param {ImportReply['unmatched']} unmatched */
  #unmatchedTable(unmatched) {
    /** @type {(label: string) => Element} a menu of the whole class in each row would be slow */
    const ownerBox = (label) => h('input', {
      list: 'class-ids', 'aria-label': t('tcWhoseIs', { label }), placeholder: t('tcStudentId'),
      onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        const owner = this.#students.find(({ id }) => id === target.value.trim());
        target.setCustomValidity(owner || !target.value ? '' : t('tcChooseFromClass'));
        if (!target.reportValidity() || !owner) return;
        this.choices.owners[label] = owner.id;
        this.#changed();
      },
    });
    return h('div', { class: 'stacked-rows', 'data-key': 'unmatched' },
      table(unmatched, ({ label }) => label, [
        {
          title: t('tcImport_unmatched'),
          class: 'name leading',
          cell: ({ label, reason, files }) => [
            h('bdi', {}, label), h('small', { class: 'remark' }, noteText(reason)),
            h('small', { class: 'remark' }, files.join(', ')),
          ],
        },
        { title: t('tcWhose'), cell: ({ label }) => ownerBox(label) },
      ]),
      h('datalist', { id: 'class-ids' },
        this.#students.map(({ id, name }) => h('option', { value: id }, name))));
  }

  /** @param {ImportedStudent[]} students */
  #studentTable = (students) => h('div', { class: 'stacked-rows' },
    table(students, ({ id }) => id, [
      {
        title: t('tcStudent'),
        class: 'name leading',
        cell: ({ id, name, labels }) => [personText(name, id), labels.map((label) =>
          label !== name && h('small', { class: 'remark' }, t('tcInZipAs', { label })))],
      },
      { title: t('tcTheirWork'), class: 'name imported-work', cell: this.#workCell },
      {
        title: t('actions'),
        class: 'numeric',
        cell: ({ labels }) => h('div', { class: 'row-actions' }, button(t('tcLeaveOut'), () => {
          for (const label of labels) this.choices.owners[label] = null;
          this.#changed();
        })),
      },
    ]));

  /** @param {string} id */
  #problemName = (id) => {
    const problem = this.#assignment.problems.find((each) => each.id === id);
    return problem ? problemName(problem) : id;
  };

  /** @param {ImportedStudent} student */
  #workCell = ({ id: studentId, work, undecided, ignored }) => [
    work.map((each) => h('p', {},
      badge(TONES[each.status], t(`tcImport_${each.status}`)), ' ',
      h('b', {}, this.#problemName(each.problem_id)), ' ',
      h('code', {}, each.files.map((path) => path.split('/').at(-1)).join(', ')),
      [
        each.reason && noteText(each.reason),
        each.late_s > 0
          ? t('tcLateBy', { span: formatSpan(each.late_s * 1000) })
          : each.said_late && t('tcSaidLate'),
        each.status === 'new' && each.attempts > 0 && t('tcHasAttempts', { count: each.attempts }),
      ].map((remark) => remark && h('small', { class: 'remark' }, remark)))),
    work.some((each) => each.said_late && each.status === 'new') && this.#timeBox(studentId),
    undecided.map((id) =>
      h('p', {}, badge('partial', t('tcImport_undecided')), ' ',
        h('b', {}, this.#problemName(id)))),
    ignored.map((file) => !file.routine && h('div', { 'data-key': file.path },
      badge('neutral', t('tcLeftOut')), ' ', leftOut(file), file.code && this.#problemMenu(file))),
  ];

  /** @param {string} studentId */
  #timeBox = (studentId) => field(t('tcArrivalTime'), h('input', {
    type: 'datetime-local',
    'data-key': `${studentId} ${this.choices.times[studentId]}`,
    value: this.choices.times[studentId]?.replace(' ', 'T'),
    // Each digit of a year would be a change, and each change sends the zip.
    onblur: (/** @type {{target: HTMLInputElement}} */ { target }) => {
      if (target.value === target.defaultValue) return;
      if (target.value) this.choices.times[studentId] = target.value.replace('T', ' ');
      else delete this.choices.times[studentId];
      this.#changed();
    },
  }));

  /** @param {LeftOutFile} file */
  #problemMenu = ({ path }) => field(t('tcFileIsFor'), h('select', {
    onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      if (target.value) this.choices.problems[path] = target.value;
      else delete this.choices.problems[path];
      this.#changed();
    },
  }, options([
    ['', t('tcChooseProblem')],
    ...this.#assignment.problems.map((each) => [each.id, problemName(each)]),
  ], this.choices.problems[path])));
}
