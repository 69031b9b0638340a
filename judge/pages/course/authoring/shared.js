// What the list of problems and a problem's own pages have in common.

import { get, post } from '../../core/api.js';
import { problemName } from '../../core/contest.js';
import { isAdmin } from '../../core/session.js';
import { formDialog } from '../../jury/form-dialog.js';
import { isOpen } from '../../jury/rejudging.js';
import { formatSize } from '../../text/format.js';
import { language, t } from '../../text/language.js';
import { refusalInChinese } from '../../text/refusals.js';
import { button, field } from '../../widgets/controls.js';
import { h } from '../../widgets/dom.js';
import { notice } from '../../widgets/layout.js';
import { sendFile } from './uploads.js';

/** @param {string} message from the server, which speaks English */
export function serverWords(message) {
  const translated = language === 'zh' && refusalInChinese(message);
  return h('span', { class: 'verbatim', lang: !translated && 'en' }, translated || message);
}

/**
 * @param {string[]} warnings
 * @param {'warn' | 'bad'} [tone]
 */
export const warningList = (warnings, tone = 'warn', title = t('authorWarnings')) =>
  warnings.length > 0 && notice(tone, h('b', {}, title),
    h('ul', { class: 'author-list' }, warnings.map((each) => h('li', {}, serverWords(each)))));

/** Which hand-ins another version of their problem judged, and the previews that are open. */
export async function readOutdated() {
  /** @type {[{outdated: OutdatedProblem[]}, RejudgingSummary[]]} */
  const [{ outdated }, all] = await Promise.all([
    get('~/queue?outdated=true'), get('~/rejudgings?changes=false'),
  ]);
  return { outdated, previews: all.filter(isOpen) };
}

/**
 * @param {Awaited<ReturnType<typeof readOutdated>>} state
 * @param {{id: string, name: string, translations: Record<string, string>}} problem
 * @param {Child[]} actions
 */
export function outdatedNotice({ outdated, previews }, problem, ...actions) {
  const count = outdated.find((each) => each.problem_id === problem.id)?.submission_ids.length;
  const preview = previews.find((each) =>
    each.problem_id === problem.id && each.status !== 'outdated');
  if (!count && !preview) return null;
  const name = problemName(problem);
  const opener = preview
    ? h('a', { class: 'button primary', href: `#/rejudgings/${preview.id}` }, t('authorSeeMoves'))
    : isAdmin()
      && button(t('authorSeeMoves'), () => startPreview(problem.id), { class: 'primary' });
  return h('div', { class: 'card stack author-outdated', 'data-key': `outdated ${problem.id}` },
    h('p', {}, count ? t('authorOutdated', { count, name }) : t('authorPreviewWaits', { name })),
    h('div', { class: 'row' }, opener, actions));
}

/** @param {string} problemId */
export async function startPreview(problemId) {
  const { id } = await post('~/rejudgings', { problem_id: problemId });
  location.hash = `#/rejudgings/${id}`;
}

/**
 * Asks for a package, sends it, and has `take` make use of it.
 * @template Result
 * @param {string} title
 * @param {ProblemLibrary} library
 * @param {(file: {upload_id: string}, values: Record<string, string>) => Promise<Result>} take
 * @param {Child[]} fields
 */
export function packageDialog(title, library, take, ...fields) {
  const input = h('input', { type: 'file', accept: '.zip,.kpp,.xml,.fps', required: true });
  const status = h('p', { class: 'muted', role: 'status' });
  /** @type {{file: File, upload: {upload_id: string}} | undefined} so that a retry is quick */
  let sent;

  /** @param {Record<string, string>} values */
  async function send(values) {
    const file = /** @type {FileList} */ (input.files)[0];
    try {
      if (sent?.file !== file) {
        const upload = await sendFile(file, (share) =>
          status.replaceChildren(t('authorSending', { percent: Math.floor(share * 100) })));
        sent = { file, upload };
      }
      status.replaceChildren(t('authorReading'));
      return await take(sent.upload, values);
    } finally {
      status.replaceChildren();
    }
  }

  input.onchange = () => {
    sent = undefined;
  };
  return formDialog(title, t('authorUpload'), send,
    h('p', { class: 'muted' }, t('authorPackageHelp', { limit: formatSize(library.upload_bytes) })),
    field(t('authorPackageFile'), input), fields, status);
}
