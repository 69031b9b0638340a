// A problem's limits and statement, which follow a correction.

import { changeReader } from '../core/api.js';
import { isScored, problemName } from '../core/contest.js';
import { watchPart } from '../core/store.js';
import { poll } from '../core/timers.js';
import { formatError, formatScore } from '../text/format.js';
import { language, t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, facts, notice } from '../widgets/layout.js';
import { live, patch } from '../widgets/live.js';
import { statementBody } from './statement.js';

/**
 * @param {() => Problem} current
 * @param {number} pauseMs between two readings
 * @param {(statement: Statement) => void} changed
 * @param {AbortSignal} signal
 */
export function statementCard(current, pauseMs, changed, signal) {
  const path = `~/problems/${encodeURIComponent(current().id)}/statement?lang=${language}`;
  /** @type {Statement | null} */
  let statement = null;
  const limits = live(signal, h('div'), () => limitsOf(current(), statement));
  const body = h('div', {}, empty(t('loading')));

  const readStatement = changeReader();
  const refresh = poll(signal, pauseMs, async () => {
    /** @type {Statement | null} */
    const fresh = await readStatement(path);
    if (!fresh) return;
    statement = fresh;
    patch(limits, limitsOf(current(), fresh));
    body.replaceChildren(statementBody(fresh, problemName(current())));
    changed(fresh);
  }, (error) => statement || body.replaceChildren(notice('bad', formatError(error))));
  watchPart(signal, current, refresh);

  return h('article', { class: 'card stack' }, limits, body);
}

/**
 * @param {Problem} problem
 * @param {Statement | null} statement
 */
function limitsOf(problem, statement) {
  const worth = problem.max_score;
  /** @type {[string, Child] | false} */
  const points = isScored() && worth !== undefined && worth > 0
    && [t('maxScore'), formatScore(worth)];
  if (problem.output_only) return facts([[t('kind'), t('outputOnly')], points]);
  return facts([
    [t('timeLimit'), t('seconds', { count: problem.time_limit })],
    [t('memoryLimit'), `${problem.memory_limit} MiB`],
    ...statement ? channelsOf(statement) : [],
    points,
  ]);
}

/**
 * How a program gets its input, and gives its answer.
 * @param {Statement} statement
 * @returns {([string, Child] | false)[]}
 */
function channelsOf({ called, interactive, input_file: input, output_file: output }) {
  if (called) return [[t('kind'), t('calledByGrader')]];
  return [
    [t('input'), input ? h('code', {}, input) : t('standardInput')],
    [t('output'), output ? h('code', {}, output) : t('standardOutput')],
    interactive && [t('kind'), t('interactive')],
  ];
}
