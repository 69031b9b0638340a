// The staff's accounts, the state of the judging, backups, and the log.

import { apiAddress, get } from '../../core/api.js';
import { isAdmin } from '../../core/session.js';
import { accountTable, addAccountCard } from '../../jury/accounts.js';
import { logList } from '../../jury/log.js';
import { queueCard } from '../../jury/queue.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { card, pageHead } from '../../widgets/layout.js';
import { live } from '../../widgets/live.js';
import { buttonLink } from '../links.js';
import { readingPage } from '../reading.js';
import { zoneNote } from '../times.js';
import { describeCourseDeed } from './deeds.js';
import { keepNames } from './judging.js';
import { backLink, help } from './parts.js';

const FIRST_TEACHER = 'teacher';

/** @param {Visit} visit */
export function settingsPage({ signal }) {
  keepNames(signal);
  const judging = live(signal, h('div'), () => queueCard(null));
  if (!isAdmin()) return [pageHead(t('tcSettings')), judging, help(t('tcTeacherHasRest'))];
  /** @type {() => Promise<Member[]>} */
  const read = () => get('~/accounts');
  return [
    pageHead(t('tcSettings'), buttonLink('#/settings?do=log', t('juryLog'))),
    h('div', { class: 'columns even' },
      h('div', { class: 'stack' }, judging, backupCard()),
      readingPage(signal, read, (accounts, refresh) => [
        card(t('tcStaff'), accountTable(accounts, FIRST_TEACHER, refresh)),
        addAccountCard(['assistant', 'teacher'], refresh),
      ])),
  ];
}

const backupCard = () => card(t('tcBackup'),
  h('p', {}, t('tcBackupHelp')),
  h('div', {}, buttonLink(apiAddress('~/backup'), t('tcDownloadBackup'))),
  help(t('tcRestoreHelp')));

/** @param {Visit} visit */
export function logPage({ signal }) {
  /** @type {() => Promise<[Assignment[], Student[]]>} */
  const read = () => Promise.all([get('~/assignments'), get('~/students')]);
  return readingPage(signal, read, ([assignments, students]) => [
    backLink('#/settings', t('tcSettings')), pageHead(t('juryLog')), help(zoneNote()),
    h('div', { 'data-unmanaged': true }, logList(signal,
      (entry) => describeCourseDeed(entry, assignments, students), t('tcNoDeeds'))),
  ], () => Infinity);
}
