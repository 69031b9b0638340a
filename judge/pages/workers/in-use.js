// A contest that has only ever judged on its own machine says nothing of workers.

import { get } from '../core/api.js';
import { notify, store } from '../core/store.js';
import { LOCAL } from './names.js';

/** @type {boolean | undefined} */
let hadWorkers;

export const workersAreInUse = () => Boolean(store.queue?.broker || hadWorkers);

/** Asks once, since no worker can join a server that has no broker. */
export async function learnOfPastWorkers() {
  if (store.queue?.broker) hadWorkers = true;
  if (hadWorkers !== undefined) return;
  /** @type {Fleet} */
  const { workers } = await get('~/workers');
  hadWorkers = workers.some(({ name }) => name !== LOCAL);
  if (hadWorkers) notify();
}
