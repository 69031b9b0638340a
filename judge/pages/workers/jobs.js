// The parts of a job, as every list of jobs shows them.

import { teamName } from '../core/contest.js';
import { submissionLink } from '../submissions/table.js';
import { t } from '../text/language.js';

/** @param {number} count */
export const seconds = (count) => t('seconds', { count: count.toFixed(1) });

/** @param {QueuedJob} job */
export const jobKey = ({ kind, submission_id: id, team_id: team }) => `${kind} ${id} ${team}`;

/** @param {QueuedJob} job */
export const jobTitle = ({ kind, submission_id: id }) =>
  [t(`job_${kind}`), ' ', id && submissionLink(id)];

/** @param {QueuedJob} job */
export const jobOwner = ({ team_id: id }) => id ? teamName(id) : t('jury');
