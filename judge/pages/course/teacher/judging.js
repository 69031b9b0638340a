// The queue and the Workers page are the jury's, and find their names in the store.

import { get } from '../../core/api.js';
import { notify, store } from '../../core/store.js';
import { poll } from '../../core/timers.js';
import { watchQueue } from '../../jury/queue.js';
import { judgingBanners } from '../../shell/judging-banners.js';

const NAMES_PAUSE_MS = 60_000;

export const staffBanners = () => judgingBanners('#/settings');

export const watchJudging = watchQueue;

/** @param {AbortSignal} signal */
export function keepNames(signal) {
  poll(signal, NAMES_PAUSE_MS, async () => {
    /** @type {[Student[], Problem[]]} */
    const [students, problems] = await Promise.all([get('~/students'), get('~/problems')]);
    for (const { team_id: id, name } of students)
      store.teams.set(id, /** @type {Team} */ ({ id, name }));
    for (const problem of problems)
      store.problems.set(problem.id, { ...problem, label: problem.id });
    notify();
  });
}
