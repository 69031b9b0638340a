import './words.js';
import { refreshSession } from '../core/api.js';
import { role, viewedStudentId } from '../core/session.js';
import { notify } from '../core/store.js';
import { poll } from '../core/timers.js';
import { showHeader } from '../shell/header.js';
import { startRouter } from '../shell/router.js';
import { formatError } from '../text/format.js';
import { t } from '../text/language.js';
import { h, landmark } from '../widgets/dom.js';
import { notice } from '../widgets/layout.js';
import { showBanners } from './banners.js';
import { course, member, readCourse } from './course.js';
import { passwordPage } from './password.js';
import { sections as studentSections } from './student/sections.js';

const RETRY_MS = 3000;
const LAST_SECTIONS = ['workers', 'settings'];

/** @type {import('../shell/router.js').Section} */
const passwordSection = {
  name: 'password', roles: ['student', 'assistant', 'teacher'], page: passwordPage,
  isListed: () => false,
};

/** @type {() => Child} */
let staffBanners = () => null;

/** Gives their sections. A student's phone need not load them. */
async function startStaffPages() {
  if (role() !== 'teacher' && role() !== 'assistant') return [];
  const [teacher, marking, authoring] = await Promise.all([
    import('./teacher/sections.js'), import('./marking/sections.js'),
    import('./authoring/sections.js'),
  ]);
  ({ staffBanners } = teacher);
  teacher.watchJudging();
  // The first is the role's home.
  const areas = role() === 'teacher' ? [teacher, marking] : [marking, teacher];
  return [...areas, authoring].flatMap(({ sections }) => sections)
    .sort((a, b) => LAST_SECTIONS.indexOf(a.name) - LAST_SECTIONS.indexOf(b.name));
}

/** @returns {Promise<'done'>} */
async function start() {
  await refreshSession();
  await readCourse();
  const sections = [...await startStaffPages(), ...studentSections, passwordSection];
  startRouter({ name: () => course.name, sections: () => sections });
  showHeader({
    who: () => member()?.name ?? '',
    tools: () => !viewedStudentId()
      && h('a', { class: 'button quiet', href: '#/password' }, t('password')),
  });
  notify();
  // Meanwhile another tab may have changed the account, or the device its clock.
  document.addEventListener('visibilitychange',
    () => document.hidden || refreshSession().catch(() => {}));
  return 'done';
}

showBanners(() => staffBanners());
poll(undefined, RETRY_MS, start, (error) => {
  landmark('main').replaceChildren(notice('bad', formatError(error)));
  notify();
});
