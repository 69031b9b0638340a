import { post } from '../core/api.js';
import { session } from '../core/session.js';
import { forgetDrafts } from '../core/storage.js';
import { notify } from '../core/store.js';
import { language, switchLanguage, t } from '../text/language.js';
import { button } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h, landmark } from '../widgets/dom.js';
import { spokenOnly } from '../widgets/layout.js';
import { patch, ticking } from '../widgets/live.js';
import { currentPlace, ownSections, showPage, siteName, unsavedWork } from './router.js';

/**
 * What a contest and a course put in the header.
 * @typedef {object} HeaderParts
 * @property {() => string} who
 * @property {() => Child} [clock]
 * @property {() => Child} [tools] of an account that is logged in
 * @property {() => Child} [edge] drawn along the header's top
 */

/** @param {HeaderParts} parts */
export function showHeader(parts) {
  const header = ticking(undefined, landmark('header'), () => draw(parts));
  addEventListener('hashchange', () => patch(header, draw(parts)));
}

/** @param {HeaderParts} parts */
function draw({ who, clock, tools, edge }) {
  return [
    button(t('skipToContent'), () => landmark('main').focus(), { class: 'skip' }),
    h('div', { class: 'masthead' },
      h('a', { class: 'brand', href: '#/' },
        h('img', { src: '/static/icon.svg', alt: '' }), h('span', {}, siteName())),
      clock?.(),
      h('nav', { 'aria-label': t('sections') }, ownSections().map(sectionLink)),
      session.account && h('bdi', { class: 'who', title: who() }, who()),
      h('div', { class: 'account row' }, session.account && tools?.(), accountTools())),
    edge?.(),
  ];
}

/** @param {import('./router.js').Section} section */
function sectionLink({ name, title, waiting, waitingMeans }) {
  const count = waiting?.() ?? 0;
  const meaning = waitingMeans?.() ?? t('countWaiting');
  const label = t(title ?? /** @type {import('../text/language.js').TextKey} */ (name));
  return h('a', {
    href: `#/${name}`, 'data-key': name, 'aria-current': name === currentPlace().name && 'page',
  }, label, count > 0 && h('span', { class: 'count' }, count, spokenOnly(` ${meaning}`)));
}

function accountTools() {
  return [
    button(t('otherLanguage'), changeLanguage,
      { class: 'quiet', lang: language === 'zh' ? 'en' : 'zh-Hans' }),
    session.account
      ? button(t('logOut'), logOut, { class: 'quiet' })
      : h('a', { class: 'button primary', href: '#/login' }, t('logIn')),
  ];
}

function changeLanguage() {
  switchLanguage();
  showPage();
  notify();
}

async function logOut() {
  const losses = unsavedWork();
  if (losses.length > 0 && !await confirmed(t('logOut'), losses.join(' '))) return;
  await post('/api/logout');
  forgetDrafts();
  history.replaceState(null, '', '/#/login');
  location.reload();
}
