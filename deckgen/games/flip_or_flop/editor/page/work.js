// A draft with its history. It is stored after every step, so that it survives a reload.

import { state } from "/server.js";

const MOST_STEPS = 100;

/** @param {Draft} draft */
const apartFromName = (draft) => JSON.stringify({ ...draft.card, name: "" });

export class Work {
  /** @type {Draft[]} */ past = [];
  /** @type {Draft[]} */ future = [];

  /** @param {string} name tells it from other unsaved work on this spec @param {Draft} saved as it is in the file */
  constructor(name, saved) {
    this.name = name;
    this.saved = saved;
    this.draft = saved;
    this.key = this.#currentKey();
  }

  get isChanged() {
    const isUntouchedCopy = !this.draft.version && this.draft.card.blocks.length > 0;
    return isUntouchedCopy || JSON.stringify(this.draft.card) !== JSON.stringify(this.saved.card);
  }

  /** Whether there was any. */
  restore() {
    const stored = localStorage.getItem(this.key);
    if (stored) ({ draft: this.draft, past: this.past, future: this.future } = JSON.parse(stored));
    return Boolean(stored);
  }

  /** @param {Draft} draft */
  step(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    const isStillTyping = [draft, this.past.at(-1)].every(
      (own) => own && apartFromName(own) === apartFromName(this.draft),
    );
    if (!isStillTyping) this.past = [...this.past, this.draft].slice(-MOST_STEPS);
    this.future = [];
    this.draft = draft;
    this.store();
  }

  /** @param {"undo" | "redo"} way */
  go(way) {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.draft = draft;
    this.store();
  }

  store() {
    this.forget();
    this.key = this.#currentKey();
    if (this.isChanged)
      localStorage.setItem(this.key, JSON.stringify({ draft: this.draft, past: this.past, future: this.future }));
  }

  forget() {
    localStorage.removeItem(this.key);
  }

  #currentKey() {
    return JSON.stringify([state.specPath, this.name]);
  }
}
