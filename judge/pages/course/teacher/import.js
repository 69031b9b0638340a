// Brings the zip that a platform gives for an assignment into this course's.

import { get, post } from '../../core/api.js';
import { formatSize } from '../../text/format.js';
import { t } from '../../text/language.js';
import { field, form, options } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { card, notice, pageHead } from '../../widgets/layout.js';
import { assignmentAddress, assignmentRoute, buttonLink } from '../links.js';
import { readingPage } from '../reading.js';
import { zoneNote } from '../times.js';
import { ImportPreview } from './import-preview.js';
import { backLink, help, warningNotices } from './parts.js';
import { encodingChoice, filePicker, isStale, previewer } from './previewing.js';

const MOST_BYTES = 64 * 1024 ** 2;
const ARRIVALS = /** @type {const} */ (['on_time', 'platform', 'given']);

/** @param {Visit} visit */
export function importPage(visit) {
  const { id } = visit;
  /** @type {() => Promise<[Assignment, Student[]]>} */
  const read = () => Promise.all([get(assignmentRoute(id)), get('~/students')]);
  return readingPage(visit.signal, read, ([assignment, students]) => [
    backLink(assignmentAddress(id), assignment.title), pageHead(t('tcImport')),
    importer(assignment, students.filter(({ dropped }) => !dropped)),
  ], () => Infinity);
}

/** @param {() => void} changed */
function arrivalChoice(changed) {
  const time = h('input', { type: 'datetime-local', onchange: changed });
  const given = h('div', { class: 'stack', hidden: true },
    field(t('tcArrivalTime'), time), help(zoneNote()));
  const menu = h('select', {
    onchange() {
      given.hidden = menu.value !== 'given';
      changed();
    },
  }, options(ARRIVALS.map((each) => [each, t(`tcArrival_${each}`)])));

  function value() {
    if (menu.value !== 'given') return menu.value;
    if (!time.value) throw new Error(t('tcGiveArrivalTime'));
    return time.value.replace('T', ' ');
  }
  return { value, element: [field(t('tcArrival'), menu), given] };
}

/** @type {(assignment: Assignment, students: Student[]) => Node} */
function importer(assignment, students) {
  /** @type {File | undefined} */
  let file;
  const outcome = h('div', { class: 'stack previewed' });
  const preview = previewer(outcome, () => file && send(file, true), previewCard);
  const details = new ImportPreview(assignment, students, preview);
  const arrival = arrivalChoice(preview);
  const encoding = encodingChoice(preview);

  /** @type {(zip: File, isPreview: boolean) => Promise<ImportReply>} */
  function send(zip, isPreview) {
    if (zip.size > MOST_BYTES)
      throw new Error(t('tcZipTooLarge', { size: formatSize(MOST_BYTES) }));
    const body = new FormData();
    body.set('file', zip);
    body.set('choices', JSON.stringify(details.choices));
    const query = new URLSearchParams(
      { preview: String(isPreview), time: arrival.value(), encoding: encoding.menu.value });
    return post(`${assignmentRoute(assignment.id)}/import?${query}`, body);
  }

  async function bringIn() {
    if (!file || isStale(outcome)) return;
    const { counts, warnings } = await send(file, false);
    const next = buttonLink(assignmentAddress(assignment.id), t('tcToAssignment'), true);
    outcome.replaceChildren(h('div', { class: 'stack' },
      notice('good', t('tcImported', { count: counts.new })),
      counts.refused + counts.undecided + counts.unmatched > 0
      && notice('warn', t('tcNotImported', counts)),
      warningNotices(warnings), h('div', {}, next)));
    outcome.querySelector('a')?.focus();
  }

  /** @type {(reply: ImportReply) => Node} */
  function previewCard(reply) {
    return card(t('tcWhatWouldComeIn'), details.draw(reply),
      reply.counts.new > 0
        ? form(bringIn, h('div', {},
            h('button', { class: 'primary' }, t('tcBringIn', { count: reply.counts.new }))))
        : notice('info', t('tcNothingNew')));
  }

  const picker = filePicker('.zip', (chosen) => {
    file = chosen;
    details.forgetChoices();
    outcome.replaceChildren();
    preview();
  });
  return h('div', { class: 'stack', 'data-unmanaged': true },
    h('section', { class: 'card stack narrow-page' },
      h('p', {}, t('tcImportHelp')), field(t('tcZipFile'), picker),
      !assignment.practice && arrival.element, encoding.element),
    outcome);
}
