/** @type {import('../../shell/router.js').Section[]} */
export const sections = [];
