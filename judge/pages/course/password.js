import { post } from '../core/api.js';
import { adoptSession } from '../core/session.js';
import { t } from '../text/language.js';
import { field, form } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';
import { notice } from '../widgets/layout.js';
import { member } from './course.js';

/** @type {(label: string, name: string, autocomplete: string) => Node} */
const secret = (label, name, autocomplete) => field(label, h('input', {
  name, type: 'password', required: true, autocomplete, 'data-first-focus': name === 'password',
}));

export function passwordPage() {
  const outcome = h('div', { role: 'status' });

  /**
   * @param {Record<string, string>} values
   * @param {HTMLFormElement} element
   */
  async function change({ password, wanted, again }, element) {
    outcome.replaceChildren();
    if (wanted !== again) throw new Error(t('passwordsDiffer'));
    adoptSession(await post('/api/password', { password, new_password: wanted }));
    element.reset();
    outcome.replaceChildren(notice('good', t('passwordIsChanged')));
  }

  return h('div', { class: 'card stack login' },
    h('h1', {}, t('changeOwnPassword')),
    form(change,
      // It tells a password manager whose password this is.
      h('input', { hidden: true, autocomplete: 'username', value: member()?.username }),
      secret(t('presentPassword'), 'password', 'current-password'),
      secret(t('wantedPassword'), 'wanted', 'new-password'),
      secret(t('wantedPasswordAgain'), 'again', 'new-password'),
      h('button', { class: 'primary' }, t('changeOwnPassword'))),
    outcome);
}
