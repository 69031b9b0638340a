import { role } from '../core/session.js';
import { watch } from '../core/store.js';
import { t } from '../text/language.js';
import { h, landmark, toNodes } from '../widgets/dom.js';
import { empty, pageHead } from '../widgets/layout.js';
import { loginPage } from './login.js';

/**
 * @typedef {(visit: Visit) => Child} Page
 * @typedef {object} Section
 * @property {string} name #/NAME shows the page, and #/NAME/ID the item's
 * @property {import('../text/language.js').TextKey} [title] in the header; by default its name
 * @property {Role[]} roles
 * @property {Page} [page]
 * @property {Page} [itemPage]
 * @property {() => boolean} [isListed] in the header; by default it is
 * @property {() => number} [waiting] a count to show beside its name
 * @property {() => string} [waitingMeans] what a screen reader says after that count
 * @property {() => string | false} [unsaved] tells of work that logging out would erase
 */

/**
 * A contest or a course.
 * @typedef {object} Site
 * @property {() => string} name
 * @property {() => Section[]} sections a role's first that is listed is its home
 * @property {() => number} [waiting] a count to show in the window's title
 */

/** @type {Site} */
let site;

export const siteName = () => site.name();

export const unsavedWork = () => site.sections()
  .flatMap(({ roles, unsaved }) => (roles.includes(role()) && unsaved?.()) || []);

/** Those in the header. */
export const ownSections = () => site.sections().filter(({ roles, isListed }) =>
  roles.includes(role()) && (isListed?.() ?? true));

/** @param {string} id may be Chinese, which the address holds encoded */
function decoded(id) {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}

export function currentPlace() {
  const [path, query] = location.hash.split('?');
  const [, name, id = ''] = path.split('/');
  const isHome = !name || (name === 'login' && role() !== 'public');
  const home = ownSections()[0]?.name ?? 'login';
  return { name: isHome ? home : name, id: decoded(id), query: new URLSearchParams(query) };
}

/** @type {(name: string, id: string) => Page} */
function pageFor(name, id) {
  const named = site.sections().filter((each) => each.name === name);
  const page = named.filter(({ roles }) => roles.includes(role()))
    .map((section) => (id && section.itemPage) || section.page).find(Boolean);
  if (page) return page;
  // The address stays, so a link to a submission still leads there after the login.
  if (role() === 'public' && (named.length > 0 || name === 'login')) return loginPage;
  return () => [
    pageHead(t('notFound')), empty(t('notFoundHelp')), h('a', { href: '#/' }, t('home')),
  ];
}

let visit = new AbortController();
let shownName = '';

export function showPage() {
  visit.abort();
  visit = new AbortController();
  const { name, id, query } = currentPlace();
  const page = pageFor(name, id);
  shownName = name;
  landmark('main').replaceChildren(...toNodes(page({ id, query, signal: visit.signal })));
  updateTitle();
}

function updateTitle() {
  const heading = document.querySelector('h1')?.textContent;
  const title = [heading, site.name()].filter(Boolean).join(' – ');
  const waiting = site.waiting?.() ?? 0;
  document.title = waiting > 0 ? `(${waiting}) ${title}` : title;
}

function focusPage() {
  const main = landmark('main');
  /** @type {HTMLElement} */ (main.querySelector('[data-first-focus]') ?? main)
    .focus({ preventScroll: true });
}

/** @param {Site} served */
export function startRouter(served) {
  site = served;
  addEventListener('hashchange', () => {
    showPage();
    scrollTo(0, 0);
    focusPage();
  });
  // The public's home changes at the start.
  watch(undefined, () => currentPlace().name === shownName ? updateTitle() : showPage());
  showPage();
  if (document.querySelector('[data-first-focus]')) focusPage();
}
