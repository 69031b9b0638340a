import { phase, practiceIsOpen } from '../core/contest.js';
import { role } from '../core/session.js';
import { t } from '../text/language.js';
import { notice } from '../widgets/layout.js';

export const submissionsAreClosed = () => phase() !== 'running' && !practiceIsOpen();

/** Says why a submission made now would not count. */
export function practiceNotice() {
  if (role() !== 'team' || phase() === 'running') return null;
  return notice('info', t(submissionsAreClosed() ? 'submissionsClosed' : 'practiceNotice'));
}
