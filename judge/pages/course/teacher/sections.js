/** @type {import('../../shell/router.js').Section[]} */
export const sections = [];

/** @returns {Child} */
export const staffBanners = () => null;

export function watchJudging() {}
