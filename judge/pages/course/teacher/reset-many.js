// New passwords for a whole class or section, whose slips were lost.

import { post } from '../../core/api.js';
import { formDialog } from '../../jury/form-dialog.js';
import { t } from '../../text/language.js';
import { button } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { toast } from '../../widgets/toast.js';
import { addSlips, printSlips } from './slips.js';

/** @param {Student[]} students */
export const resetManyButton = (students) => students.length > 1 && h('div', { class: 'row end' },
  button(t('tcResetMany', { count: students.length }), () => resetMany(students),
    { class: 'quiet' }));

/** @param {Student[]} students */
async function resetMany(students) {
  const total = students.length;
  const progress = h('progress', { max: total, value: 0, 'aria-label': t('tcResetAll') });

  /** Cancel stops it, and after a failure it goes on from where it was. */
  async function resetRest() {
    for (const { name, account_id: id } of students.slice(progress.value)) {
      if (!progress.isConnected) return;
      addSlips([{ ...await post(`~/accounts/${id}/password`), name }]);
      progress.value += 1;
    }
  }

  await formDialog(t('tcResetManyTitle'), t('tcResetAll'), resetRest,
    h('p', {}, t('tcResetManyHelp', { count: total })), progress);
  const count = progress.value;
  if (count === 0) return;
  if (count < total) toast(t('tcResetSome', { count, total }), 'bad');
  printSlips();
}
