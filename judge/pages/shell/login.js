import { ApiError, post } from '../core/api.js';
import { t } from '../text/language.js';
import { field, form } from '../widgets/controls.js';
import { h } from '../widgets/dom.js';

/** @param {Record<string, string>} values */
async function logIn({ username, password }) {
  try {
    await post('/api/login', { username: username.trim(), password });
  } catch (error) {
    throw error instanceof ApiError && error.status === 401 ? new Error(t('wrongLogin')) : error;
  }
  if (location.hash === '#/login') history.replaceState(null, '', '#/');
  location.reload();
}

export function loginPage() {
  return h('div', { class: 'card stack login' },
    h('h1', {}, t('logIn')),
    h('p', { class: 'muted' }, t('loginHelp')),
    form(logIn,
      field(t('username'), h('input', {
        name: 'username', required: true, autocomplete: 'username', autocapitalize: 'none',
        spellcheck: 'false', 'data-first-focus': true,
      })),
      field(t('password'), h('input', {
        name: 'password', type: 'password', required: true, autocomplete: 'current-password',
      })),
      h('button', { class: 'primary' }, t('logIn'))));
}
