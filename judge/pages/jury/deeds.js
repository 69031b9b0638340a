// An entry of the jury's log as a sentence.

import { isScored, problemTitle, teamName } from '../core/contest.js';
import { store } from '../core/store.js';
import { submissionLink } from '../submissions/table.js';
import { formatTime } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { outcome, verdictBadge } from '../widgets/verdict.js';
import { workerLink } from '../workers/names.js';
import { sentence } from './sentence.js';

/** @typedef {LogEntry['details']} DeedDetails */

const PROFILE_PARTS = /** @type {const} */ (['organization', 'division', 'location']);

/** @param {string} text */
export const named = (text) => h('b', {}, h('bdi', {}, text));

/**
 * By the name that it had then. One that has been removed has no link.
 * @param {DeedDetails} details
 */
function teamLink({ team_id: id, team: name = teamName(id) }) {
  const now = store.teams.get(id);
  if (!now) return named(name);
  return h('a', { href: `#/teams?search=${encodeURIComponent(now.name)}` }, h('bdi', {}, name));
}

/** @param {Child[]} clauses */
export const listed = (clauses) =>
  clauses.map((each, i) => [i > 0 && t('clauseSeparator'), each]);

/** @param {DeedDetails} details */
const reason = ({ reason: text }) => text && sentence('deedReason', { reason: h('q', {}, text) });

/** @param {DeedDetails} details */
function teamChanges(details) {
  const { name, guest, disqualified, extra_minutes: minutes } = details;
  const clauses = [
    name !== undefined && sentence('teamChange_name', { name: named(name) }),
    ...PROFILE_PARTS.map((part) =>
      part in details && sentence(details[part] ? 'teamChange_set' : 'teamChange_cleared',
        { part: t(`profile_${part}`).toLowerCase(), value: named(details[part]) })),
    guest !== undefined && t(guest ? 'teamChange_guest' : 'teamChange_ranked'),
    disqualified !== undefined
    && t(disqualified ? 'teamChange_disqualified' : 'teamChange_reinstated'),
    minutes !== undefined && t('teamChange_extraTime', { minutes }),
  ].filter(Boolean);
  return clauses.length ? listed(clauses) : t('teamChange_none');
}

/** @param {DeedDetails} details */
const switches = (details) => listed(
  /** @type {const} */ (['open', 'tests', 'hints', 'solutions']).map((name) =>
    t(details[name] ? 'switchedOn' : 'switchedOff', { name: t(`upsolvingPart_${name}`) })));

/** @type {(href: string, id: string) => Node} */
const numberLink = (href, id) => h('a', { href }, `#${id}`);

/**
 * @param {LogEntry} entry
 * @returns {Child}
 */
export function describeDeed({ action, details }) {
  switch (action) {
    case 'start': case 'pause': case 'resume': case 'end': case 'thaw': case 'extend':
    case 'reload':
      return t(`deed_${action}`, details);
    case 'finalize':
      return t(details.waived ? 'deed_waive' : 'deed_finalize', details);
    case 'schedule_start': case 'schedule_thaw':
      return details.time
        ? t(`deed_${action}`, { time: formatTime(details.time) })
        : t('deed_unschedule');
    case 'upsolving':
      return sentence('deed_upsolving', { switches: switches(details) });
    case 'add_team': case 'remove_team':
      return sentence(`deed_${action}`, { team: teamLink(details) });
    case 'change_team':
      return sentence('deed_change_team',
        { team: teamLink(details), changes: teamChanges(details) });
    case 'add_account':
      return sentence('deed_add_account', {
        name: named(details.username),
        role: t(`accountType_${/** @type {Account['type']} */ (details.type)}`),
      });
    case 'remove_account': case 'reset_password':
      return sentence(`deed_${action}`, { name: named(details.username) });
    case 'submit':
      return sentence('deed_submit', {
        submission: submissionLink(details.submission_id),
        problem: problemTitle(details.problem_id),
      });
    case 'beat_answer':
      return sentence('deed_beat_answer',
        { submissions: listed(details.submission_ids.map(submissionLink)) });
    case 'ignore': case 'unignore':
      return [
        sentence(`deed_${action}`, { submission: submissionLink(details.submission_id) }),
        reason(details),
      ];
    case 'override':
      return [
        sentence('deed_override', {
          submission: submissionLink(details.submission_id),
          before: verdictBadge(details.before),
          after: outcome(details.verdict, isScored() ? details.score : null),
        }),
        reason(details),
      ];
    case 'rejudge': case 'apply_rejudge': case 'cancel_rejudge':
      return sentence(`deed_${action}`, {
        rejudging: numberLink(`#/rejudgings/${details.rejudging_id}`, details.rejudging_id),
        total: details.total,
      });
    case 'worker':
      return sentence(`deed_worker_${/** @type {WorkerMode} */ (details.mode)}`,
        { worker: workerLink(details.worker) });
    case 'message': case 'mark_answered': case 'mark_unanswered':
      return sentence(`deed_${action}`, {
        message: numberLink('#/clarifications', details.clarification_id),
        team: details.team_id ? teamLink(details) : t('deedEveryone'),
      });
    default:
      return h('code', {}, `${action} ${JSON.stringify(details)}`);
  }
}
