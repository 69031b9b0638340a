// One student's term, which also suits a phone better than the whole table.

import { ApiError } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { card, facts, pageHead, table } from '../../widgets/layout.js';
import { badge } from '../../widgets/verdict.js';
import { viewAsLink } from '../course.js';
import { buttonLink, markingAddress, nameLink } from '../links.js';
import { readingPage } from '../reading.js';
import { hasPassed } from '../times.js';
import { showHistory } from './mark-history.js';
import { readGradebook, signInWords, signsOf } from './mark-signs.js';
import { backLink, help, markOutOf } from './parts.js';

/** @param {Visit} visit */
export function studentMarksPage(visit) {
  async function read() {
    const [book, assignments] = await readGradebook();
    const row = book.students.find(({ id }) => id === visit.id);
    if (!row) throw new ApiError(404, 'the course has no such student, or has dropped them');
    return { book, row, banks: assignments.filter(({ practice }) => practice) };
  }

  return readingPage(visit.signal, read, ({ book, row, banks }) => [
    backLink('#/gradebook', t('tcGradebook')),
    pageHead(h('bdi', {}, row.name), buttonLink(viewAsLink(row.id), t('tcSeeAsStudent'))),
    facts([
      [t('tcStudentId'), row.id],
      row.section !== '' && [t('tcSection'), row.section],
      [t('tcTotal'), markOutOf(row.total, book.max_total)],
    ]),
    book.assignments.length > 0 && marksTable(book, row),
    banks.map((bank) => bankCard(bank, row.solved[bank.id] ?? [])),
  ]);
}

/** @type {(book: TermGradebook, row: GradebookRow) => Node} */
const marksTable = ({ assignments }, row) => h('div', { class: 'stacked-rows' },
  table(assignments, ({ id }) => id, [
    {
      title: t('tcAssignment'),
      class: 'name leading',
      cell: ({ id, title }) => nameLink(markingAddress(id, row.id), title),
    },
    {
      title: t('tcTheMark'),
      class: 'numeric own-mark',
      cell: ({ id, max_mark: most }) => markOutOf(row.marks[id], most),
    },
    {
      title: t('status'),
      cell: ({ id, due }) => h('div', { class: 'row' },
        signsOf(row, id).map(signInWords), !hasPassed(due) && h('small', {}, t('tcNotDueYet'))),
    },
    {
      title: t('actions'),
      class: 'numeric',
      cell: (each) => h('div', { class: 'row-actions' },
        button(t('tcHistory'), () => showHistory(each, row.id))),
    },
  ]));

/** @type {(bank: Assignment, solved: string[]) => Node} */
const bankCard = ({ title, problems }, solved) => card(title,
  help(t('tcSolvedOf', { count: solved.length, total: problems.length })),
  h('div', { class: 'row tight solved-badges' }, problems.map((each) =>
    solved.includes(each.id) && badge('good', problemName(each)))));
