// New passwords, to print and cut up. The server cannot tell them again, so this tab keeps them
// through a reload, until it is closed or the teacher logs out.

import { accountKey } from '../../core/storage.js';
import { showLogin } from '../../jury/logins.js';
import { t } from '../../text/language.js';
import { button, field } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { empty, notice, pageHead } from '../../widgets/layout.js';
import { patch } from '../../widgets/live.js';
import { course } from '../course.js';
import { backLink } from './parts.js';

const ADDRESS = '#/students?do=slips';

/** @type {PasswordSlip[]} */
let waiting = [];
try {
  waiting = JSON.parse(sessionStorage.getItem(accountKey('slips')) ?? '[]');
} catch {
  // The storage is forbidden, so it holds nothing.
}

/** @param {PasswordSlip[]} slips */
function keep(slips) {
  waiting = slips;
  try {
    sessionStorage.setItem(accountKey('slips'), JSON.stringify(slips));
  } catch {
    // Then memory has to do.
  }
}

/** @param {Login[]} logins whose earlier passwords no longer work */
function forgetOlder(logins) {
  const renewed = new Set(logins.map(({ username }) => username));
  keep(waiting.filter(({ username }) => !renewed.has(username)));
}

/** @param {PasswordSlip[]} slips */
export function addSlips(slips) {
  forgetOlder(slips);
  keep([...waiting, ...slips]);
}

/** @param {PasswordSlip[]} slips besides those that wait */
export function printSlips(slips = []) {
  addSlips(slips);
  location.hash = ADDRESS;
}

/** @type {typeof showLogin} */
export function showSlip(name, login) {
  forgetOlder([login]);
  showLogin(name, login,
    h('button', { onclick: () => printSlips([{ ...login, name }]) }, t('tcPrintSlip')));
}

export const slipsNotice = () => waiting.length > 0 && notice('info',
  t('tcSlipsWaiting', { count: waiting.length }), ' ', h('a', { href: ADDRESS }, t('tcShowSlips')));

export function slipsPage() {
  const back = backLink('#/students', t('tcStudents'));
  if (waiting.length === 0) return [back, pageHead(t('tcSlips')), empty(t('tcNoSlips'))];
  const isOwnMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const sheet = h('div', { class: 'slips' });
  const address = h('input', { value: isOwnMachine ? '' : location.origin, oninput: draw });
  function draw() {
    patch(sheet, waiting.map((each) => slip(each, address.value)));
  }
  draw();
  return [
    back,
    pageHead(t('tcSlips'),
      button(t('tcPrint'), () => print(), { class: 'primary' }),
      button(t('tcSaveSlips'), saveAsSheet), button(t('tcForgetSlips'), forget)),
    notice('warn', t('tcSlipsHelp')),
    field(t('tcStudentsAddress'), address),
    isOwnMachine && h('small', {}, t('tcOwnMachineHelp')),
    sheet,
  ];
}

/** @type {(slip: PasswordSlip, address: string) => Node} */
const slip = ({ name, username, password }, address) => h('section', {},
  h('small', {}, course.name), h('h2', {}, h('bdi', {}, name)),
  h('dl', {}, [[t('username'), username], [t('password'), password], [t('tcAddress'), address]]
    .map(([term, value]) => [h('dt', {}, term), h('dd', {}, value)])));

function saveAsSheet() {
  // A spreadsheet would run a cell that begins like a formula.
  const cell = (/** @type {string} */ text) =>
    `"${text.replace(/^[=+@-]/, '\'$&').replaceAll('"', '""')}"`;
  const rows = [
    [t('tcName'), t('username'), t('password')],
    ...waiting.map(({ name, username, password }) => [name, username, password]),
  ];
  const text = `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  h('a', { href, download: 'passwords.csv' }).click();
  URL.revokeObjectURL(href);
}

async function forget() {
  if (!await confirmed(t('tcForgetSlips'), t('tcConfirmForgetSlips'))) return;
  keep([]);
  location.hash = '#/students';
}
