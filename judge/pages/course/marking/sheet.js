// One student's marking: what was read, what has been typed, and what another has saved since.

import { differences, fieldsOf } from './fields.js';

export class Sheet {
  /** @type {Marking | null} saved by another, while this marker had unsaved changes */
  theirs = null;
  /** @type {Marking | null} saved by another, and taken over since nothing was at stake */
  news = null;

  /**
   * @param {() => RubricItem[]} rubric
   * @param {Marking} base
   * @param {MarkFields} [mine]
   */
  constructor(rubric, base, mine = fieldsOf(base)) {
    this.rubric = rubric;
    this.base = base;
    this.mine = mine;
  }

  /** @param {MarkFields} fields */
  #changesIn = (fields) => differences(this.rubric(), fields, fieldsOf(this.base));

  get isChanged() {
    return this.#changesIn(this.mine).length > 0;
  }

  /** @param {Marking} latest as the server has it */
  notice(latest) {
    if ((latest.version ?? 0) <= (this.base.version ?? 0)) return;
    // So it is after a save whose reply was lost.
    const isMine = differences(this.rubric(), this.mine, fieldsOf(latest)).length === 0;
    if (this.isChanged && !isMine) {
      this.theirs = latest;
      return;
    }
    this.news = this.isChanged ? null : latest;
    this.#rebase(latest, fieldsOf(latest));
  }

  /**
   * @param {Marking} saved
   * @param {MarkFields} sent what was typed after that stays
   */
  acknowledge(saved, sent) {
    const later = Object.entries(this.mine).filter(([name, value]) => value !== sent[name]);
    this.news = null;
    this.#rebase(saved, { ...fieldsOf(saved), ...Object.fromEntries(later) });
  }

  /**
   * Where the two versions differ. `side` is the one that changed it, unless both did.
   * @returns {{name: string, mine: string, theirs: string, side: 'mine' | 'theirs' | null}[]}
   */
  disputes() {
    const theirs = fieldsOf(this.theirs ?? this.base);
    const [byMe, byThem] = [this.mine, theirs].map(this.#changesIn);
    return differences(this.rubric(), this.mine, theirs).map((name) => ({
      name,
      mine: this.mine[name] ?? '',
      theirs: theirs[name] ?? '',
      side: byThem.includes(name) ? byMe.includes(name) ? null : 'theirs' : 'mine',
    }));
  }

  /** @param {Record<string, string>} choices mine, theirs or both, for each dispute */
  settle(choices) {
    const settled = this.disputes().map(({ name, mine, theirs }) =>
      [name, { mine, theirs, both: `${theirs}\n\n${mine}` }[choices[name]] ?? mine]);
    this.#rebase(this.theirs ?? this.base, { ...this.mine, ...Object.fromEntries(settled) });
  }

  discard() {
    const latest = this.theirs ?? this.base;
    this.#rebase(latest, fieldsOf(latest));
  }

  /** @type {(base: Marking, mine: MarkFields) => void} */
  #rebase(base, mine) {
    this.base = base;
    this.mine = mine;
    this.theirs = null;
  }
}
