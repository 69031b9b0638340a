import { recall, remember } from '../core/storage.js';
import * as common from './common.js';
import * as jury from './jury.js';
import * as messages from './messages.js';
import * as overview from './overview.js';
import * as problems from './problems.js';
import * as staff from './staff.js';
import * as standings from './standings.js';
import * as submissions from './submissions.js';

const en = {
  ...common.en, ...jury.en, ...messages.en, ...overview.en, ...problems.en, ...staff.en,
  ...standings.en, ...submissions.en,
};
const zh = {
  ...common.zh, ...jury.zh, ...messages.zh, ...overview.zh, ...problems.zh, ...staff.zh,
  ...standings.zh, ...submissions.zh,
};

/** @typedef {keyof typeof en | import('../course/words.js').CourseTextKey} TextKey */

/** @type {Record<'en' | 'zh', Record<string, string>>} */
const words = { en, zh };

/**
 * A course adds its own, which a contest's pages need not load.
 * @param {{en: object, zh: object}} area
 */
export function addWords(area) {
  Object.assign(words.en, area.en);
  Object.assign(words.zh, area.zh);
}

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));

/** @type {'en' | 'zh'} */
export let language = 'en';
use(recall('language', preferred ?? 'en'));

/** @param {string} tag */
function use(tag) {
  language = tag.startsWith('zh') ? 'zh' : 'en';
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
}

export function switchLanguage() {
  use(language === 'zh' ? 'en' : 'zh');
  remember('language', language);
}

/**
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values] for the text's {placeholders}
 */
export function t(key, values = {}) {
  return words[language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
