// New passwords, which are shown once.

import { post } from '../core/api.js';
import { t } from '../text/language.js';
import { copyButton } from '../widgets/code.js';
import { confirmed, showDialog } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { facts } from '../widgets/layout.js';

/** @type {(name: string, login: Login, ...buttons: Node[]) => void} */
export function showLogin(name, { username, password }, ...buttons) {
  showDialog(name,
    [
      facts([
        [t('username'), h('code', { class: 'secret' }, username)],
        [t('password'), h('code', { class: 'secret' }, password)],
      ]),
      h('p', { class: 'muted' }, t('shownOnce')),
    ],
    [copyButton(`${username} ${password}`), buttons, h('button', { class: 'primary' }, t('done'))]);
}

/** @type {(name: string, account: {id: string}, show?: typeof showLogin) => Promise<void>} */
export async function resetPassword(name, account, show = showLogin) {
  if (await confirmed(t('resetPassword'), t('confirmReset', { name }))) {
    show(name, await post(`~/accounts/${account.id}/password`));
  }
}
