export const en = {};

/** @type {typeof en} */
export const zh = {};

/** @type {import('./refusals.js').Refusals} */
export const refusals = [];
