// What must be seen on every page of a course.

import { connection, refreshSession } from '../core/api.js';
import { viewedStudentId } from '../core/session.js';
import { notify, store } from '../core/store.js';
import { poll } from '../core/timers.js';
import { t } from '../text/language.js';
import { h, landmark } from '../widgets/dom.js';
import { banner } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { course, wayBackLink } from './course.js';

const CHECK_MS = 3000;

function watchConnection() {
  const check = poll(undefined, CHECK_MS, async () => {
    if (!store.connectionLost) return 'done';
    await refreshSession();
    store.connectionLost = false;
    notify();
    return 'done';
  });
  connection.addEventListener('silence', () => {
    if (store.connectionLost) return;
    store.connectionLost = true;
    notify();
    check();
  });
}

/** @param {string} studentId */
function viewingBanner(studentId) {
  const { account } = course;
  const name = account?.student_id === studentId ? `${account.name} (${studentId})` : studentId;
  return h('p', { class: 'banner viewing', 'data-key': 'viewing' },
    t('viewingAs', { name }), ' ', h('a', { href: wayBackLink() }, t('leaveView')));
}

/** @param {() => Child} others */
export function showBanners(others) {
  watchConnection();
  live(undefined, landmark('banners'), () => {
    const studentId = viewedStudentId();
    return [
      store.connectionLost && banner('connection', 'warn', t('connectionLost')),
      studentId && viewingBanner(studentId),
      others(),
    ];
  });
}
