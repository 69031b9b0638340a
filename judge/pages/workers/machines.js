// The table of the machines that judge.

import { languageName, problemTitle } from '../core/contest.js';
import { store } from '../core/store.js';
import { formatCpu } from '../text/format.js';
import { t } from '../text/language.js';
import { h } from '../widgets/dom.js';
import { notice, table } from '../widgets/layout.js';
import { badge } from '../widgets/verdict.js';
import { workerActions } from './actions.js';
import { jobKey, jobOwner, jobTitle, seconds } from './jobs.js';
import { workerName } from './names.js';
import { percentOff, warningText } from './warnings.js';

const MOST_LANGUAGES_NAMED = 2;
const TONES = /** @type {const} */ ({
  ready: 'good', fetching: 'pending', withdrawn: 'bad', finishing: 'pending', incompatible: 'bad',
  gone: 'neutral', drained: 'partial', disabled: 'bad',
});

/**
 * @param {Machine[]} machines
 * @param {Fleet} fleet
 * @param {() => void} changed
 */
export const machineTable = (machines, fleet, changed) => table(machines, ({ name }) => name, [
  { title: t('worker'), class: 'worker', cell: ({ name }) => h('bdi', {}, workerName(name)) },
  { title: t('status'), class: 'state', cell: stateBadges },
  labelled(t('busySlots'), 'slots', ({ running, slots }) =>
    slots + running.length > 0 && `${running.length} / ${slots}`),
  labelled(t('workerSpeed'), 'speed', ({ work_ms: ms }) => speed(ms, fleet.usual_work_ms)),
  { title: t('workerLanguages'), class: 'languages', cell: languageList },
  labelled(t('judged'), 'judged', ({ judged }) => judged),
  { title: t('actions'), class: 'actions', cell: (each) => workerActions(each, fleet, changed) },
  { title: t('running'), class: 'beneath jobs', cell: ({ running }) => running.map(jobLine) },
  {
    title: t('workerWarnings'),
    class: 'beneath warnings',
    cell: ({ name }) => fleet.warnings.filter(({ worker }) => worker === name)
      .map((warning) => notice('warn', h('p', { class: 'verbatim' }, warningText(warning)))),
  },
]);

/**
 * A narrow screen has no row of headings, so a bare figure brings its own.
 * @param {string} title
 * @param {string} name
 * @param {(machine: Machine) => Child} figure false if it has none
 * @returns {import('../widgets/layout.js').Column<Machine>}
 */
const labelled = (title, name, figure) => ({
  title,
  class: name,
  cell: (machine) => figure(machine) !== false
    && [h('span', { class: 'own-heading muted' }, title, ' '), figure(machine)],
});

/** @param {Machine} machine one that the jury has stopped is not called ready */
const stateBadges = ({ state, mode }) => [
  mode !== 'active' && badge(TONES[mode], t(`workerMode_${mode}`)),
  (mode === 'active' || state !== 'ready') && badge(TONES[state], t(`workerState_${state}`)),
];

/** @type {(ms: number | null, usualMs: number | null) => Child} */
function speed(ms, usualMs) {
  if (!ms) return false;
  if (!usualMs) return formatCpu(ms);
  const percent = percentOff(ms / usualMs);
  const words = t(ms > usualMs ? 'speedSlower' : 'speedFaster', { percent });
  return h('span', { title: formatCpu(ms) }, percent ? words : t('speedUsual'));
}

/** @param {Machine} machine the contest's own languages come first */
function languageList(machine) {
  const languages = [...machine.languages]
    .sort((a, b) => Number(store.languages.has(b.id)) - Number(store.languages.has(a.id)));
  const named = languages.slice(0, MOST_LANGUAGES_NAMED).map(({ id }) => languageName(id));
  const more = languages.length - named.length;
  return languages.length > 0 && h('details', {},
    h('summary', {}, named.join(t('languageSeparator')), more > 0 && ` +${more}`),
    languages.map(({ id, version }) =>
      h('small', { class: 'remark' }, h('b', {}, languageName(id)), ' ', version)));
}

/** @param {QueuedJob} job */
const jobLine = (job) => h('p', { 'data-key': jobKey(job) },
  h('span', {}, jobTitle(job)), h('bdi', {}, jobOwner(job)),
  h('span', {}, problemTitle(job.problem_id)), h('span', { class: 'muted' }, seconds(job.seconds)));
