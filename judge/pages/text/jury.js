import * as log from './jury-log.js';
import * as overview from './jury-overview.js';
import * as people from './jury-people.js';
import * as workers from './jury-workers.js';

export { refusals } from './jury-refusals.js';

export const en = { ...overview.en, ...people.en, ...log.en, ...workers.en };

/** @type {typeof en} */
export const zh = { ...overview.zh, ...people.zh, ...log.zh, ...workers.zh };
