// Facts that follow from the store.

import { language, t } from '../text/language.js';
import { ownTeamId, role, serverNow, session } from './session.js';
import { store } from './store.js';

export function phase() {
  if (store.state.ended) return 'ended';
  return store.state.started ? 'running' : 'before';
}

/** What the contest's clock shows: negative before the start, and NaN while there is none. */
export function contestTimeMs() {
  const now = store.state.paused ? Date.parse(store.state.paused) : serverNow();
  return now - Date.parse(store.contest.start_time ?? '') - durationMs(store.contest.paused_for);
}

export const isPaused = () => Boolean(store.state.paused);

export function maySeeStandings() {
  const { scoreboard } = store.contest;
  return role() === 'jury' || scoreboard === 'public'
    || (scoreboard === 'teams' && role() === 'team');
}

export const isFrozen = () => Boolean(store.state.frozen && !store.state.thawed);

export const isScored = () =>
  Boolean(session.course_id) || store.contest.scoreboard_type === 'score';

export const resultsAreWithheld = () => store.contest.rules === 'oi' && phase() !== 'ended';

export const ownTeam = () => store.teams.get(ownTeamId() ?? '');

export const isDisqualified = () => Boolean(ownTeam()?.disqualified);

export function practiceIsOpen() {
  if (phase() === 'ended') return store.contest.practice_after;
  return phase() === 'before'
    && (store.contest.practice_before || problems().some((problem) => problem.warm_up));
}

export const problems = () => [...store.problems.values()].sort((a, b) => a.ordinal - b.ordinal);

export const rankedProblems = () => problems().filter((problem) => !problem.warm_up);

/** @param {Pick<Problem, 'name' | 'translations'>} problem */
export const problemName = (problem) => problem.translations[language] ?? problem.name;

/** @param {string} id */
export function problemTitle(id) {
  const problem = store.problems.get(id);
  return problem ? `${problem.label} · ${problemName(problem)}` : id;
}

/** @param {string} id */
export const teamName = (id) => store.teams.get(id)?.name ?? id;

/** @param {string} teamId */
export const organizationName = (teamId) =>
  store.organizations.get(store.teams.get(teamId)?.organization_id ?? '')?.name ?? '';

/** @param {string} id */
export const languageName = (id) =>
  id === 'output' ? t('outputFiles') : store.languages.get(id)?.name ?? id;

/**
 * @template {{id: string}} T
 * @param {Iterable<T>} objects with ids that count up
 */
export const newestFirst = (objects) => [...objects].sort((a, b) => Number(b.id) - Number(a.id));

/** @param {string} problemId */
export const submissionsTo = (problemId) =>
  newestFirst(store.submissions.values()).filter((each) => each.problem_id === problemId);

/** @param {string} duration such as -1:22:05.034 */
export function durationMs(duration) {
  const [hours, minutes, seconds] = duration.replace('-', '').split(':').map(Number);
  return (duration.startsWith('-') ? -1000 : 1000) * (hours * 3600 + minutes * 60 + seconds);
}
