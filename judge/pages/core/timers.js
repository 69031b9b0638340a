import { ApiError } from './api.js';

/** @type {(ms: number) => Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener('visibilitychange', resolve, { once: true });
    });
  }
}

/**
 * Runs a task now, and again after each pause while the tab is visible. Runs never overlap.
 * @param {AbortSignal | undefined} signal ends the polling
 * @param {number} pauseMs
 * @param {() => Promise<'done' | void>} task rests until it is woken, once it gives 'done'
 * @param {(error: ApiError) => void} [refused] told of a refusal; the task is tried again anyway
 * @returns {() => void} wakes the task at once
 */
export function poll(signal, pauseMs, task, refused) {
  let timer = 0;
  let running = false;
  let wanted = false;

  async function run() {
    clearTimeout(timer);
    wanted = running;
    if (running) return;
    running = true;
    await untilVisible();
    if (signal?.aborted) return;
    let nextMs = pauseMs;
    try {
      if (await task() === 'done') nextMs = Infinity;
    } catch (error) {
      // A lost connection has a banner of its own.
      if (!(error instanceof ApiError)) reportError(error);
      else if (error.status) refused?.(error);
      nextMs = Math.min(pauseMs, 3000);
    }
    running = false;
    if (wanted) run();
    else if (nextMs < Infinity) timer = setTimeout(run, nextMs);
  }

  run();
  return run;
}
