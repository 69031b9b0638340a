import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { hasPassed } from '../times.js';

const TONES = {
  scheduled: 'pending', open: 'good', practice: 'good', late: 'partial', closed: 'neutral',
};

/**
 * As it is for a student with no extension.
 * @param {Assignment} assignment
 * @returns {keyof TONES}
 */
export function stateOf({ opens, due, closes, practice }) {
  if (opens && !hasPassed(opens)) return 'scheduled';
  if (hasPassed(closes)) return 'closed';
  if (practice) return 'practice';
  return hasPassed(due) ? 'late' : 'open';
}

/** @param {Assignment} assignment */
export function stateBadge(assignment) {
  const state = stateOf(assignment);
  return h('span', { class: `badge ${TONES[state]}` }, t(`tcState_${state}`));
}
