// An attempt's source, in which a marker adds, edits and removes comments.

import { hintedLines } from '../../submissions/evidence.js';
import { t } from '../../text/language.js';
import { commentNote, shownLineCount, sourceListing } from '../../widgets/code.js';
import { button } from '../../widgets/controls.js';
import { confirmed } from '../../widgets/dialog.js';
import { h } from '../../widgets/dom.js';
import { notice } from '../../widgets/layout.js';
import { toast } from '../../widgets/toast.js';
import { formatCourseTime } from '../times.js';
import { isSameSpot } from './comments.js';
import { otherMarker } from './conflict.js';

/**
 * @typedef {import('./comments.js').Spot} Spot
 * @typedef {object} Desk
 * @property {import('./comments.js').Comments} comments
 * @property {() => void} typed
 * @property {() => void} redraw
 */

/** @param {Spot} spot */
const lineId = ({ submission_id: id, file, line }) => `line/${id}/${encodeURI(file)}/${line}`;

/** @param {CommentDraft} draft */
const editorId = (draft) => `${lineId(draft)}/${draft.edited?.id ?? 'new'}`;

/** @param {CommentDraft} draft */
export function focusEditor(draft) {
  const area = document.getElementById(editorId(draft));
  if (!(area instanceof HTMLTextAreaElement) || area === document.activeElement) return;
  area.focus();
  area.setSelectionRange(area.value.length, area.value.length);
}

/** @type {(desk: Desk, spot: Spot) => void} */
function returnToLine({ redraw }, spot) {
  const typing = document.activeElement;
  redraw();
  const hasMovedOn = typing?.isConnected && typing.matches('input, textarea');
  if (!hasMovedOn) document.getElementById(lineId(spot))?.focus({ preventScroll: true });
}

/** @type {(desk: Desk, spot: Spot, edited?: LineComment) => void} */
function openEditor(desk, spot, edited) {
  const draft = desk.comments.begin(spot, edited);
  desk.redraw();
  focusEditor(draft);
}

/** @type {(desk: Desk, draft: CommentDraft) => Node} */
function editor(desk, draft) {
  const { comments } = desk;
  const rival = comments.rivalOf(draft);
  async function save() {
    // The marker has seen the other version by now.
    if (rival) draft.edited = rival === 'removed' ? undefined : rival;
    await comments.save(draft);
    returnToLine(desk, draft);
    if (comments.drafts.includes(draft)) focusEditor(draft);
  }
  function cancel() {
    comments.drop(draft);
    returnToLine(desk, draft);
  }
  /** @param {{target: HTMLTextAreaElement}} event */
  function oninput({ target }) {
    draft.text = target.value;
    desk.typed();
  }
  const label = t('mkCommentOn', { line: draft.line });
  const isRewritten = rival && rival !== 'removed';
  return h('div', { class: 'line-comment comment-editor', 'data-key': editorId(draft) },
    rival && h('div', { class: 'notice warn', role: 'alert' }, isRewritten
      ? [t('mkCommentChanged', { name: otherMarker(rival.author) }),
          h('p', { class: 'verbatim' }, rival.text)]
      : t('mkCommentRemoved')),
    h('textarea',
      { id: editorId(draft), rows: 2, 'aria-label': label, placeholder: label, oninput },
      draft.text),
    h('div', { class: 'row tight' },
      button(t(isRewritten ? 'mkUseMine' : 'mkSaveComment'), save,
        { class: 'primary', 'data-shortcut': !rival && 'save' }),
      button(t(isRewritten ? 'mkKeepTheirs' : 'cancel'), cancel, { 'data-shortcut': 'cancel' })),
    draft.failure && h('p', { class: 'failure', role: 'alert' }, draft.failure));
}

/** @type {(desk: Desk, comment: LineComment) => Node} */
function savedComment(desk, comment) {
  async function remove() {
    const quoted = h('p', { class: 'message verbatim' }, comment.text);
    if (!await confirmed(t('mkRemoveComment'), t('mkRemoveHelp'), quoted)) return;
    if (!await desk.comments.remove(comment)) toast(t('mkNotRemoved'), 'bad');
    returnToLine(desk, comment);
  }
  return commentNote(comment.text, [
    h('span', {}, [comment.author, formatCourseTime(comment.time)].filter(Boolean).join(' · ')),
    button(t('mkEdit'), () => openEditor(desk, comment, comment), { class: 'quiet' }),
    button(t('mkRemove'), remove, { class: 'quiet' }),
  ]);
}

/** @type {(desk: Desk, spot: Spot) => Node[]} */
function notesAt(desk, spot) {
  const drafts = desk.comments.drafts.filter((draft) => isSameSpot(draft, spot));
  const saved = desk.comments.on(spot.submission_id).filter((comment) =>
    isSameSpot(comment, spot) && !drafts.some(({ edited }) => edited?.id === comment.id));
  return [
    ...saved.map((comment) => savedComment(desk, comment)),
    ...drafts.map((draft) => editor(desk, draft)),
  ];
}

/**
 * @param {Desk} desk
 * @param {Details} details
 * @param {string | null} mode
 */
export function commentedSource(desk, details, mode) {
  const { id, sources } = details;
  const outOfSight = desk.comments.on(id).filter((comment, index, all) => {
    const source = sources.find(({ name }) => name === comment.file);
    const isFirstThere = all.findIndex((each) => isSameSpot(each, comment)) === index;
    return isFirstThere && (!source || comment.line > shownLineCount(source));
  });
  return h('div', { class: 'stack commented', 'data-key': `source ${id}` },
    sources.map((source) => {
      const spot = (/** @type {number} */ line) => ({ submission_id: id, file: source.name, line });
      return [
        sourceListing(source, hintedLines(details, source), mode, {
          below: (line) => notesAt(desk, spot(line)),
          // A file is one stop for Tab, and the arrows move within it.
          gutter: (line) => h('button', {
            type: 'button', class: 'gutter', id: lineId(spot(line)), tabindex: line === 1 ? 0 : -1,
            'aria-label': t('mkCommentOn', { line }), onclick: () => openEditor(desk, spot(line)),
          }),
        }),
        shownLineCount(source) === 0 && notice('info', t('mkTooLongToComment')),
      ];
    }),
    outOfSight.map((comment) => h('div', { class: 'stack' },
      h('small', {}, t('mkLineNotShown', { file: comment.file, line: comment.line })),
      notesAt(desk, comment))));
}
