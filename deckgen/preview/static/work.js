// A draft with its history. It is kept after every step, until it has been saved in the spec.

import { keepDraft, takeUp } from "./drafts.js";

const MOST_STEPS = 100;

/** What a designer can change. A new card's id is not among it. @param {EditorDraft} draft */
const content = (draft) => JSON.stringify({ ...draft.card, id: "" });

/** @param {EditorDraft} draft */
const apartFromName = (draft) => JSON.stringify({ ...draft.card, name: "" });

/** The same, tied to nothing in the spec. @type {<Draft extends EditorDraft>(draft: Draft) => Draft} */
export const asNew = (draft) => ({ ...draft, version: "" });

/** @template {EditorDraft} Draft */
export class Work {
  id = /** @type {string} */ (crypto.randomUUID());
  /** @type {Draft[]} */ past = [];
  /** @type {Draft[]} */ future = [];
  #needsKeeping = false;

  /** @param {string} game @param {Draft} saved as it is in the file, or an empty one for a new card
   * @param {EditorWords<Draft>["title"]} titleOf */
  constructor(game, saved, titleOf) {
    this.titleOf = titleOf;
    this.game = game;
    this.saved = saved;
    this.draft = saved;
  }

  get cardId() {
    return this.saved.version ? this.saved.card.id : null;
  }

  get isChanged() {
    return content(this.draft) !== content(this.saved);
  }

  /** @param {Draft} draft @param {Draft} saved */
  startAs(draft, saved) {
    Object.assign(this, { draft, saved });
    this.#needsKeeping = true;
  }

  /** @param {KeptDraft} kept */
  restore(kept) {
    takeUp(kept);
    const { saved, draft, past, future } = /** @type {Work<Draft>} */ (kept.work);
    Object.assign(this, { id: kept.id, saved, draft, past, future });
  }

  /** With no history, since that is now in the file. @param {Draft} saved */
  startFrom(saved) {
    this.#leaveDiscarded();
    this.follow(saved);
    this.past = [];
    this.future = [];
    this.#needsKeeping = true;
  }

  /** @param {Draft} saved */
  follow(saved) {
    this.saved = saved;
    this.draft = saved;
  }

  /** @param {Draft} saved */
  discard(saved) {
    this.#advance(saved);
    this.saved = saved;
  }

  /** Once its card has left the spec, each step of it can only be saved as a new one. */
  detach() {
    this.draft = asNew(this.draft);
    this.past = this.past.map(asNew);
    this.future = this.future.map(asNew);
  }

  /** @param {Draft} draft */
  step(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.#leaveDiscarded();
    const isStillTyping = [draft, this.past.at(-1)].every(
      (other) => other && apartFromName(other) === apartFromName(this.draft),
    );
    if (isStillTyping && this.isChanged) this.draft = this.past.pop() ?? this.draft;
    this.#advance(draft);
  }

  /** @param {"undo" | "redo"} way */
  go(way) {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.draft = draft;
    this.#needsKeeping = true;
  }

  async keep() {
    if (!this.#needsKeeping) return;
    this.#needsKeeping = false;
    const { id, game, cardId, saved, draft, past, future, isChanged } = this;
    const latest = isChanged ? draft : (future.at(0) ?? past.at(-1));
    if (!latest) return keepDraft(id, null);
    const title = this.titleOf(latest, cardId);
    return keepDraft(id, { id, game, cardId, title, isDiscarded: !isChanged, work: { saved, draft, past, future } });
  }

  /** Work that follows a discard is kept under another id, so that saving it does not remove what was discarded. */
  #leaveDiscarded() {
    if (!this.isChanged && this.past.length + this.future.length > 0) this.id = crypto.randomUUID();
  }

  /** @param {Draft} draft */
  #advance(draft) {
    this.past = [...this.past, this.draft].slice(-MOST_STEPS);
    this.future = [];
    this.draft = draft;
    this.#needsKeeping = true;
  }
}
