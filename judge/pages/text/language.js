import { recall, remember } from '../core/storage.js';
import { en } from './en.js';
import { zh } from './zh.js';

/** @typedef {keyof typeof en} TextKey */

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
  return { en, zh }[language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
