// The problems as a file to print.

import { apiAddress } from '../core/api.js';
import { store } from '../core/store.js';
import { language, t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { card } from '../widgets/layout.js';

/** @type {(isWarmUp: boolean, isNamed: boolean) => Child} */
function downloads(isWarmUp, isNamed) {
  const name = t(isWarmUp ? 'warmUpProblems' : 'contestProblems');
  const links = (language === 'zh' ? ['zh', 'en'] : ['en', 'zh']).map((code) => h('a', {
    class: 'button', download: '', href: apiAddress(`~/booklet?lang=${code}&warm_up=${isWarmUp}`),
  }, t(code === 'zh' ? 'booklet_zh' : 'booklet_en')));
  return [
    isNamed && h('b', {}, name),
    h('div', { class: 'row', role: 'group', 'aria-label': name }, links),
  ];
}

export function bookletCard() {
  const kinds = new Set([...store.problems.values()].map((each) => Boolean(each.warm_up)));
  return card(t('booklet'),
    h('p', { class: 'muted' }, t('bookletHelp')),
    [false, true].map((isWarmUp) => kinds.has(isWarmUp) && downloads(isWarmUp, kinds.has(true))));
}
