import { problemTitle, teamName } from '../core/contest.js';
import { role } from '../core/session.js';
import { formatTime } from '../text/format.js';
import { t } from '../text/language.js';
import { classes, h } from '../widgets/dom.js';
import { empty, pageHead, tag } from '../widgets/layout.js';
import { live } from '../widgets/live.js';
import { badge } from '../widgets/verdict.js';
import { answerControls, newMessageCard } from './forms.js';
import { isUnanswered, markAllRead, threads } from './threads.js';

/** @param {Visit} visit */
export function clarificationsPage({ signal }) {
  const isJury = role() === 'jury';
  /** @type {Set<string>} they keep their mark for as long as this page is open */
  const newIds = new Set();

  const list = live(signal, h('div', { class: 'stack' }), () => {
    if (!isJury && !document.hidden) for (const { id } of markAllRead()) newIds.add(id);
    const all = threads();
    // The jury gets the longest wait first.
    const ordered = isJury
      ? [...all.filter(isUnanswered).reverse(), ...all.filter((each) => !isUnanswered(each))]
      : all;
    return ordered.length
      ? ordered.map((thread) => threadCard(thread, newIds))
      : empty(t('noClarifications'));
  });

  return [
    pageHead(t('clarifications')),
    role() === 'public' ? list : h('div', { class: 'columns' }, list, newMessageCard(signal)),
  ];
}

/**
 * @param {import('./threads.js').Thread} thread
 * @param {Set<string>} newIds
 */
function threadCard(thread, newIds) {
  const { first, answers } = thread;
  return h('article', { class: 'card stack thread', 'data-key': first.id },
    h('div', { class: 'row spread' },
      h('h2', {}, first.problem_id ? problemTitle(first.problem_id) : t('general')),
      isUnanswered(thread) && badge('pending', t('awaitingAnswer'))),
    [first, ...answers].map((each) => message(each, newIds.has(each.id))),
    role() === 'jury' && first.from_team_id && answerControls(thread));
}

/**
 * @param {Clarification} clarification
 * @param {boolean} isNew
 */
function message({ id, text, time, from_team_id: from, to_team_id: to }, isNew) {
  const fromJury = to ? t('juryToTeam', { team: teamName(to) }) : t('juryToAll');
  return h('div', { class: classes('message', !from && 'from-jury'), 'data-key': id },
    h('small', {},
      h('bdi', {}, from ? teamName(from) : fromJury), ` · ${formatTime(time)}`,
      isNew && tag(t('new'))),
    h('p', {}, text));
}
