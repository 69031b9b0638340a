// The marks and the sources as files: the term's, or one assignment's.

import { get } from '../../core/api.js';
import { t } from '../../text/language.js';
import { h } from '../../widgets/dom.js';
import { notice, pageHead } from '../../widgets/layout.js';
import { assignmentAddress, assignmentRoute } from '../links.js';
import { readingPage } from '../reading.js';
import { backLink, help, noteText, warningNotices } from './parts.js';

/** @param {Visit} visit */
export function downloadsPage(visit) {
  const { id } = visit;
  /** @type {() => Promise<[ExportList, Assignment | null]>} */
  const read = () => Promise.all([
    get(id ? `~/exports?${new URLSearchParams({ assignment_id: id })}` : '~/exports'),
    id ? get(assignmentRoute(id)) : null,
  ]);
  return readingPage(visit.signal, read, ([{ files, warnings }, assignment]) => [
    assignment
      ? backLink(assignmentAddress(id), assignment.title)
      : backLink('#/gradebook', t('tcGradebook')),
    pageHead(assignment ? t('tcDownloadsOf', { title: assignment.title }) : t('tcTermDownloads')),
    h('div', { class: 'stack' }, warningNotices(warnings)),
    h('div', { class: 'download-cards' }, files.map(fileCard)),
  ]);
}

/** @param {ExportList['files'][0]} file */
const fileCard = ({ name, kind, href, notes }) =>
  h('section', { class: 'card stack', 'data-key': kind },
    h('h2', {}, t(`tcFile_${kind}`)), help(t(`tcFileHelp_${kind}`)),
    notes.map((note) => href ? notice('warn', noteText(note)) : notice('info', noteText(note))),
    // Not a `download` link, which would save a refusal as though it were the file.
    href && h('div', {}, h('a', { class: 'button', href }, t('tcSaveFile', { name }))));
