// The comments on one student's attempts: those saved, and those being written.

import { ApiError, get, remove, update } from '../../core/api.js';
import { postOnce } from '../../core/once.js';
import { formatError } from '../../text/format.js';

/** @typedef {Pick<LineComment, 'submission_id' | 'file' | 'line'>} Spot */

/** @type {(one: Spot, other: Spot) => boolean} */
export const isSameSpot = (one, other) =>
  one.submission_id === other.submission_id && one.file === other.file && one.line === other.line;

/** @param {CommentDraft} draft */
const hasNewText = ({ text, edited }) => text.trim() !== (edited?.text.trim() ?? '');

/** @param {unknown} error */
const isOvertaken = (error) => error instanceof ApiError && [404, 409].includes(error.status);

export class Comments {
  /** @type {Map<string, LineComment[]>} by attempt */
  #saved = new Map();
  /** @type {Map<CommentDraft, Promise<boolean>>} */
  #saving = new Map();
  #writes = 0;

  /** @param {CommentDraft[]} drafts */
  constructor(drafts) {
    this.drafts = drafts;
  }

  /** @param {string} attemptId */
  on = (attemptId) => this.#saved.get(attemptId) ?? [];

  unsaved = () => this.drafts.filter(hasNewText);

  /** @param {string} attemptId */
  async read(attemptId) {
    const writes = this.#writes;
    const comments = await get(`~/submissions/${attemptId}/comments`);
    // A reply from before this marker's latest change would undo it on the page.
    if (writes === this.#writes || !this.#saved.has(attemptId)) {
      this.#saved.set(attemptId, comments);
    }
  }

  /**
   * @param {Spot} spot
   * @param {LineComment} [edited]
   */
  begin({ submission_id: attemptId, file, line }, edited) {
    const draft = { submission_id: attemptId, file, line, text: edited?.text ?? '', edited };
    const open = this.drafts.find((each) =>
      isSameSpot(each, draft) && each.edited?.id === edited?.id);
    if (!open) this.drafts.push(draft);
    return open ?? draft;
  }

  /** @param {CommentDraft} draft */
  drop(draft) {
    this.drafts = this.drafts.filter((each) => each !== draft);
  }

  /**
   * What another has made of the comment that a draft edits.
   * @param {CommentDraft} draft
   * @returns {LineComment | 'removed' | null}
   */
  rivalOf({ edited, submission_id: attemptId }) {
    if (!edited || !this.#saved.has(attemptId)) return null;
    const present = this.on(attemptId).find(({ id }) => id === edited.id);
    if (!present) return 'removed';
    return present.version === edited.version ? null : present;
  }

  /**
   * @param {CommentDraft} draft
   * @returns {Promise<boolean>} if false, the draft has a failure or a rival
   */
  save(draft) {
    const saving = this.#saving.get(draft)
      ?? this.#send(draft).finally(() => this.#saving.delete(draft));
    this.#saving.set(draft, saving);
    return saving;
  }

  /** @param {CommentDraft} draft */
  async #send(draft) {
    const { submission_id: attemptId, file, line, text, edited } = draft;
    draft.failure = '';
    try {
      if (hasNewText(draft)) {
        draft.edited = await (edited
          ? update(`~/comments/${edited.id}`, { version: edited.version, text })
          : postOnce(`~/submissions/${attemptId}/comments`, { file, line, text }, `${line}`));
        this.#put(/** @type {LineComment} */ (draft.edited));
      }
      if (draft.text === text) this.drop(draft);
      return true;
    } catch (error) {
      if (isOvertaken(error)) await this.read(attemptId).catch(() => {});
      if (!this.rivalOf(draft)) draft.failure = formatError(error);
      return false;
    }
  }

  /** @param {LineComment} comment */
  #put(comment) {
    this.#writes += 1;
    const others = this.on(comment.submission_id).filter(({ id }) => id !== comment.id);
    this.#saved.set(comment.submission_id,
      [...others, comment].sort((a, b) => Number(a.id) - Number(b.id)));
  }

  /**
   * @param {LineComment} comment
   * @returns {Promise<boolean>} false if another has changed it meanwhile
   */
  async remove({ id, version, submission_id: attemptId }) {
    try {
      await remove(`~/comments/${id}?version=${version}`);
      this.#writes += 1;
      this.#saved.set(attemptId, this.on(attemptId).filter((each) => each.id !== id));
    } catch (error) {
      if (!isOvertaken(error)) throw error;
      await this.read(attemptId);
    }
    return !this.on(attemptId).some((each) => each.id === id);
  }
}
