// Copies of an assignment: within the course, or from a file that another term's course saved.

import { get, post } from '../../core/api.js';
import { formDialog } from '../../jury/form-dialog.js';
import { t } from '../../text/language.js';
import { field } from '../../widgets/controls.js';
import { showDialog } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { postPatiently, sendFile } from '../authoring/uploads.js';
import { assignmentAddress, assignmentRoute } from '../links.js';
import { zoneNote } from '../times.js';
import { freeId, nextWeekNight } from './assignment-values.js';
import { help, warningNotices } from './parts.js';

/** @typedef {Pick<Assignment, 'id' | 'title' | 'practice'>} Original */

/** @type {(original: Original, route: string, source?: object) => Promise<void>} */
async function makeCopy({ id, title, practice }, route, source) {
  /** @type {Assignment[]} */
  const others = await get('~/assignments');
  const isTaken = others.some((each) => each.id.toLowerCase() === id.toLowerCase());
  /** @type {(name: string, value: string, type?: string) => Element} */
  const input = (name, value, type) => h('input', { name, value, type, required: true });
  /** @type {Assignment | undefined} */
  const made = await formDialog(t('tcCopyOf', { title }), t('tcMakeCopy'),
    (values) => postPatiently(route, {
      ...source, id: values.id.trim(), title: values.title, due: values.due?.replace('T', ' '),
    }),
    field(t('tcTitle'), input('title', title)),
    field(t('tcShortName'), input('id', isTaken ? freeId(others) : id)),
    !practice && field(t('tcDue'), input('due', nextWeekNight(), 'datetime-local')),
    help(t('tcCopyHelp'), ' ', !practice && [t('tcCopyTimesHelp'), ' ', zoneNote()]));
  if (!made) return;
  location.hash = assignmentAddress(made.id);
  // Some, such as that a problem got a new id, are told only this once.
  if (made.warnings?.length)
    await showDialog(made.title, warningNotices(made.warnings), h('button', {}, t('done')));
}

/** @param {Assignment} assignment */
export const copyAssignment = (assignment) =>
  makeCopy(assignment, `${assignmentRoute(assignment.id)}/copy`);

export async function copyFromFile() {
  const picker = h('input', { type: 'file', accept: '.zip', required: true });
  const progress = h('progress', { hidden: true, value: 0, 'aria-label': t('tcSending') });

  async function send() {
    progress.hidden = false;
    const [chosen] = picker.files ?? [];
    const file = await sendFile(chosen, (share) => progress.setAttribute('value', String(share)));
    return { file, original: await post('~/assignment-copies?preview=true', { file }) };
  }

  const sent = await formDialog(t('tcCopyFromFile'), t('next'), send,
    help(t('tcCopyFromFileHelp')), field(t('tcZipFile'), picker), progress);
  if (sent) await makeCopy(sent.original, '~/assignment-copies', { file: sent.file });
}
