// The accounts of the jury and the staff.

import { post, remove } from '../core/api.js';
import { isAdmin, session } from '../core/session.js';
import { store } from '../core/store.js';
import { t } from '../text/language.js';
import { button, field, form } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { h } from '../widgets/dom.js';
import { card, table, tag } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { resetPassword, showLogin } from './logins.js';
import { overviewHead } from './overview-head.js';

const FIRST_ADMIN = 'admin';

/** @typedef {Account | Member} Holder */

/** @param {Holder} account */
const isOwn = ({ id }) => id === session.account?.id;

/** @param {Visit} visit */
export function accountsPage({ signal }) {
  const accounts = () => [...store.accounts.values()].filter(({ type }) => type !== 'team')
    .sort((a, b) => Number(a.id) - Number(b.id));
  return [
    overviewHead('accounts'),
    h('div', { class: 'columns' },
      live(signal, h('div'), () => accountTable(accounts(), FIRST_ADMIN)),
      isAdmin() && addAccountCard(['judge', 'staff', 'admin'])),
  ];
}

/**
 * @param {Holder[]} accounts
 * @param {string} firstUsername of the one that cannot be removed
 * @param {() => void} [changed] where there is no feed to tell of it
 */
export function accountTable(accounts, firstUsername, changed) {
  /**
   * A reset of one's own password would end this login before the new one could be read.
   * @param {Holder} account
   */
  const actions = (account) => !isOwn(account) && h('div', { class: 'row-actions' },
    button(t('resetPassword'), () => resetPassword(account.username, account)),
    account.username !== firstUsername
    && button(t('removeForGood'), () => removeAccount(account).then(changed)));

  return table(accounts, ({ id }) => id, [
    {
      title: t('username'),
      class: 'name',
      cell: (account) => [h('bdi', {}, account.username), isOwn(account) && tag(t('ownAccount'))],
    },
    { title: t('accountRole'), cell: ({ type }) => t(`accountType_${type}`) },
    isAdmin() && { title: t('actions'), class: 'numeric', cell: actions },
  ]);
}

/** @param {Holder} account */
async function removeAccount({ id, username }) {
  if (await confirmed(t('removeForGood'), t('confirmRemoveAccount', { name: username }))) {
    await remove(`~/accounts/${id}`);
  }
}

/**
 * @param {Exclude<Holder['type'], 'team' | 'student'>[]} types the first is the usual one
 * @param {() => void} [changed]
 */
export function addAccountCard(types, changed) {
  return card(t('addAccount'), form(
    async ({ username, type }, element) => {
      showLogin(username, await post('~/accounts', { username, type }));
      element.reset();
      changed?.();
    },
    field(t('username'), h('input', {
      name: 'username', required: true, autocomplete: 'off', autocapitalize: 'none',
    })),
    h('div', { class: 'stack account-types', role: 'radiogroup', 'aria-label': t('accountRole') },
      types.map((type, i) => h('label', {},
        h('input', { type: 'radio', name: 'type', value: type, checked: i === 0 }),
        h('b', {}, t(`accountType_${type}`)), h('small', {}, t(`accountRights_${type}`))))),
    h('button', { class: 'primary' }, t('addAccount'))));
}
