// One rejudging: its progress, what it would change, and the decision.

import { get, post } from '../core/api.js';
import { role } from '../core/session.js';
import { poll } from '../core/timers.js';
import { formatError } from '../text/format.js';
import { t } from '../text/language.js';
import { button } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { empty, facts, notice, pageHead } from '../widgets/layout.js';
import { patch } from '../widgets/live.js';
import { rankChanges, verdictChanges } from './rejudging-changes.js';
import { judgedShare, rejudgingStatus, rejudgingSubject } from './rejudgings.js';

const POLL_MS = 1000;
// A preview of thousands is slow to make, so the server rests this many times as long.
const REST_FACTOR = 8;
const LONGEST_REST_MS = 15_000;

/** @param {RejudgingSummary} rejudging */
export const isOpen = ({ status }) => status !== 'applied' && status !== 'cancelled';

/**
 * What a contest and a course show in their own ways.
 * @typedef {object} RejudgingParts
 * @property {(redraw: () => void) => (rejudging: Rejudging) => Child} moves of ranks or marks
 * @property {(rejudging: RejudgingSummary) => Child} subject
 * @property {import('./rejudging-changes.js').Naming} [naming]
 */

/** @type {RejudgingParts} */
const CONTESTS_PARTS = { moves: rankChanges, subject: rejudgingSubject };

/** @param {Visit} visit */
export function rejudgingPage({ id, signal }, parts = CONTESTS_PARTS) {
  const path = `~/rejudgings/${encodeURIComponent(id)}`;
  const body = h('div', { class: 'stack' }, empty(t('loading')));

  /** @type {Rejudging | undefined} */
  let shown;
  let restsUntil = 0;
  const redraw = () => shown
    && patch(body,
      [progress(shown, parts.subject(shown), decide), drawMoves(shown), drawVerdicts(shown)]);
  const drawMoves = parts.moves(redraw);
  const drawVerdicts = verdictChanges(redraw, parts.naming);

  /** @param {Rejudging} rejudging */
  function show(rejudging) {
    // A slow reply must not undo the decision.
    if (!shown || isOpen(shown)) shown = rejudging;
    redraw();
  }

  poll(signal, POLL_MS, async () => {
    const began = performance.now();
    if (began >= restsUntil) {
      show(await get(path));
      restsUntil = began + Math.min((performance.now() - began) * REST_FACTOR, LONGEST_REST_MS);
    }
    return shown && !isOpen(shown) ? 'done' : undefined;
  }, (error) => patch(body, notice('bad', formatError(error))));

  /** @param {'apply' | 'cancel'} decision */
  async function decide(decision) {
    if (decision === 'apply' && !await confirmed(t('apply'), t('confirmApply'))) return;
    show(await post(`${path}/${decision}`));
  }

  return [pageHead(t('rejudgingNumber', { id })), body];
}

/**
 * @param {Rejudging} rejudging
 * @param {Child} subject
 * @param {(decision: 'apply' | 'cancel') => Promise<void>} decide
 */
function progress(rejudging, subject, decide) {
  const { status, done, total, spared } = rejudging;
  return h('section', { class: 'card stack' },
    facts([
      [t('status'), h('span', { role: 'status' }, rejudgingStatus(rejudging))],
      [t('about'), subject],
      [t('judged'), judgedShare(rejudging)],
    ]),
    status === 'running' && h('progress', { value: done, max: total, 'aria-label': t('judged') }),
    spared > 0 && notice('info', t('sparedNotice', { count: spared })),
    status === 'outdated' && notice('warn', t('previewOutdated')),
    isOpen(rejudging) && role() !== 'assistant' && h('div', { class: 'row' },
      button(t('apply'), () => decide('apply'), { class: 'primary', disabled: status !== 'ready' }),
      button(t('discard'), () => decide('cancel')),
      h('small', {}, t('nothingCountsYet'))));
}
