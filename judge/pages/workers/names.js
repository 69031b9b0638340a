import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';

/** The server's own machine, among the workers. */
export const LOCAL = 'local';

/** @param {string} name */
export const workerName = (name) => name === LOCAL ? t('thisServer') : name;

/** @param {string} name */
export const workerLink = (name) =>
  h('a', { href: `#/workers?name=${encodeURIComponent(name)}` }, h('bdi', {}, workerName(name)));
