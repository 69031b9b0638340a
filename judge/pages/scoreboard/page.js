import { changeReader } from '../core/api.js';
import {
  isFrozen, organizationName, phase, resultsAreWithheld, teamName,
} from '../core/contest.js';
import { ownTeamId, role } from '../core/session.js';
import { store, watchPart } from '../core/store.js';
import { poll } from '../core/timers.js';
import { formatTime } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { empty, notice, paged, pageHead } from '../widgets/layout.js';
import { live, patch } from '../widgets/live.js';
import { rankChart } from './chart.js';
import { legend, standingsTable } from './table.js';

const PAGE_SIZE = 300;
const STANDINGS_POLL_MS = 2500;
const HISTORY_POLL_MS = 20_000;

/** @param {Visit} visit */
export function scoreboardPage({ query, signal }) {
  let asPublic = query.has('public');
  let page = 0;
  /** @type {ScoreRow[] | null} */
  let rows = null;

  const search = h('input', {
    type: 'search', 'aria-label': t('findTeam'), placeholder: t('findTeam'),
    oninput: () => turnTo(0),
  });
  const board = h('div', { class: 'stack' });
  const chart = rankChart(signal);

  /** @param {number} wanted */
  function turnTo(wanted) {
    page = wanted;
    draw();
  }

  function draw() {
    if (!rows) return;
    const words = search.value.trim().toLowerCase();
    const found = rows.filter(({ team_id: id }) =>
      `${teamName(id)} ${organizationName(id)}`.toLowerCase().includes(words));
    const { shown, pager } = paged(found, PAGE_SIZE, page, turnTo);
    const own = found.find((row) => row.team_id === ownTeamId());
    if (own && !shown.includes(own)) shown.unshift(own);
    patch(board, shown.length
      ? [pager, h('div', { class: 'table-frame' }, standingsTable(shown)), legend()]
      : empty(t('noTeams')));
  }

  const view = () => asPublic ? '?public=true' : '';
  const readStandings = changeReader();
  const readHistory = changeReader();
  // Every team fetches every row, so in a large contest each does so less often.
  const crowding = Math.max(1, store.teams.size / PAGE_SIZE);
  const refreshStandings = poll(signal, crowding * STANDINGS_POLL_MS, async () => {
    const scoreboard = await readStandings(`~/scoreboard${view()}`);
    if (!scoreboard) return;
    rows = scoreboard.rows;
    draw();
  });
  const refreshHistory = poll(signal, crowding * HISTORY_POLL_MS, async () => {
    const ranks = await readHistory(`~/history${view()}`);
    if (ranks) chart.show(ranks);
  });
  function refresh() {
    refreshStandings();
    refreshHistory();
  }
  watchPart(signal, () => store.state, refresh);
  watchPart(signal, () => [[...store.problems], [...store.teams], store.contest], draw);

  const publicSwitch = h('input', {
    type: 'checkbox',
    checked: asPublic,
    onchange() {
      asPublic = publicSwitch.checked;
      // In the address, so that reloading the projector's page gives nothing away.
      history.replaceState(null, '', `#/scoreboard${asPublic ? '?public' : ''}`);
      patch(notices, hiddenResultsNotice(asPublic));
      refresh();
    },
  });
  const notices = live(signal, h('div'), () => hiddenResultsNotice(asPublic));

  return [
    pageHead(t('scoreboard'),
      role() === 'jury' && h('label', { class: 'check' }, publicSwitch, t('publicView')), search),
    notices, board, chart.element,
  ];
}

/** @param {boolean} asPublic */
function hiddenResultsNotice(asPublic) {
  if (phase() === 'before' || !(resultsAreWithheld() || isFrozen())) return null;
  if (role() === 'jury' && !asPublic) return notice('warn', t('juryViewNotice'));
  return notice('info', resultsAreWithheld()
    ? t('withheldNotice')
    : t('frozenNotice', { time: formatTime(store.state.frozen ?? '') }));
}
