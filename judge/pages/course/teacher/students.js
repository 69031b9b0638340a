import { get, post, update } from '../../core/api.js';
import { isAdmin } from '../../core/session.js';
import { formDialog } from '../../jury/form-dialog.js';
import { resetPassword } from '../../jury/logins.js';
import { t } from '../../text/language.js';
import { button, field } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { empty, pageHead, table, tag } from '../../widgets/layout.js';
import { toast } from '../../widgets/toast.js';
import { viewAsLink } from '../course.js';
import { buttonLink, nameLink, studentAddress } from '../links.js';
import { readingPage } from '../reading.js';
import { differences } from './assignment-values.js';
import { everyone, Finder } from './finder.js';
import { resetManyButton } from './reset-many.js';
import { showSlip, slipsNotice } from './slips.js';

/** @typedef {Record<'name' | 'section' | 'email', string>} StudentProfile */

/** @param {Visit} visit */
export function studentsPage({ signal, query }) {
  /** @type {Finder<Student>} */
  const finder = new Finder([
    { id: 'present', label: t('tcInCourse'), admits: ({ dropped }) => !dropped },
    { id: 'dropped', label: t('tcDropped'), admits: ({ dropped }) => dropped },
    everyone(),
  ], query.get('show'));
  /** @type {() => Promise<Student[]>} */
  const read = () => get('~/students');

  return readingPage(signal, read, (students, refresh) => [
    pageHead(t('tcStudents'), isAdmin() && [
      button(t('tcAddStudent'), () => addStudent().then(refresh)),
      buttonLink('#/students?do=roster', t('tcUploadRoster'), true),
    ]),
    slipsNotice(),
    students.length > 0
      ? finder.show(students, (shown, found) => [
          studentTable(shown, students, refresh),
          isAdmin() && resetManyButton(found.filter(({ dropped }) => !dropped)),
        ])
      : empty(t('tcNoStudents')),
  ]);
}

/** @type {(shown: Student[], all: Student[], changed: () => void) => Node} */
function studentTable(shown, all, changed) {
  /** @type {(part: 'section' | 'email', title: string) => false | Column} */
  const columnIfUsed = (part, title) => all.some((each) => each[part])
    && { title, class: 'name muted', cell: (each) => each[part] };
  return h('div', { class: 'stacked-rows' }, table(shown, ({ id }) => id, [
    {
      title: t('tcName'),
      class: 'name leading',
      cell: ({ id, name, dropped }) => dropped
        ? [h('bdi', {}, name), tag(t('tcDropped'))]
        : nameLink(studentAddress(id), name),
    },
    { title: t('tcStudentId'), class: 'name', cell: ({ id }) => id },
    columnIfUsed('section', t('tcSection')), columnIfUsed('email', t('tcEmail')),
    { title: t('actions'), class: 'numeric', cell: (each) => actions(each, changed) },
  ]));
}

/** @typedef {import('../../widgets/layout.js').Column<Student>} Column */

/** @type {(student: Student, changed: () => void) => Node} */
function actions(student, changed) {
  const { id, name, dropped, account_id: accountId } = student;
  /** @type {(label: string, task: () => Promise<unknown>) => Child} */
  const action = (label, task) => isAdmin() && button(label, () => task().then(changed));
  return h('div', { class: 'row-actions' },
    !dropped && h('a', { href: viewAsLink(id) }, t('tcSeeAs')),
    action(t('tcEdit'), () => editStudent(student)),
    !dropped && action(t('resetPassword'), () => resetPassword(name, { id: accountId }, showSlip)),
    action(t(dropped ? 'tcRestore' : 'tcDrop'), () => toggleDropped(student)));
}

/** @param {string} id */
const studentRoute = (id) => `~/students/${encodeURIComponent(id)}`;

/** @type {(name: string, value: string, required?: boolean) => Element} */
const input = (name, value, required) => h('input', { name, value, required, autocomplete: 'off' });

/** @param {StudentProfile} profile */
const profileFields = ({ name, section, email }) => [
  field(t('tcName'), input('name', name, true)),
  field(t('tcSectionOptional'), input('section', section)),
  field(t('tcEmailOptional'), input('email', email)),
];

async function addStudent() {
  /** @type {PasswordSlip | undefined} */
  const slip = await formDialog(t('tcAddStudent'), t('tcAddStudent'),
    ({ id, name, section, email }) => post('~/students', { id, name, section, email }),
    field(t('tcStudentIdIsUsername'), input('id', '', true)),
    profileFields({ name: '', section: '', email: '' }));
  if (slip) showSlip(slip.name, slip);
}

/** @param {Student} student */
function editStudent(student) {
  const before = { name: student.name, section: student.section ?? '', email: student.email ?? '' };
  return formDialog(t('tcEditNamed', { name: student.name }), t('tcSave'),
    async ({ name, section, email }) => {
      const changes = differences(before, { name, section, email });
      if (Object.keys(changes).length > 0) await update(studentRoute(student.id), changes);
    }, profileFields(before));
}

/** @param {Student} student */
async function toggleDropped({ id, name, dropped }) {
  if (!dropped && !await confirmed(t('tcDrop'), t('tcConfirmDrop', { name }))) return;
  await update(studentRoute(id), { dropped: !dropped });
  toast(t(dropped ? 'tcWasRestored' : 'tcWasDropped', { name }));
}
