// One layout being edited, and the card that it is shown on.

import { Session } from "/session.js";

/** @type {EditorWords<LayoutDraft>} */
const WORDS = {
  noun: "layout",
  saveAnyway: "Save mine over it",
  saved: () => "Saved.",
  title: ({ card }) => card.name,
};

/** @extends {Session<LayoutDraft, LaidOut, LayoutReview>} */
export class LayoutSession extends Session {
  /** @type {Set<number>} */ ticked = new Set();
  #keepsSelection = false;

  /** @param {LaidOut} opened */
  constructor(opened) {
    super("layout", opened, WORDS);
    this.showing = opened.showing;
  }

  get context() {
    return { showing: this.showing, strip: this.review?.strip.map(({ id }) => id) };
  }

  get hasErrors() {
    return Boolean(this.review?.findings.some(({ severity }) => severity === "error"));
  }

  /** @returns {Layer | undefined} */
  get layer() {
    return this.judged.layers[this.selected ?? -1];
  }

  /** @param {number | null} index */
  select(index) {
    this.selected = index;
    this.changed();
  }

  /** @param {string} card */
  showOn(card) {
    this.showing = card;
    this.follow();
  }

  /** Another layer that has been selected meanwhile stays so. A null takes a key away.
   * @param {number} index @param {(layer: Layer) => Record<string, unknown>} values is asked for in its turn */
  set(index, values) {
    this.change(() => {
      this.#keepsSelection = true;
      return { do: "set", layers: [index], values: values(this.judged.layers[index]) };
    });
  }

  /** To the layers that are ticked if it takes several, and else to the selected one. @param {string} action */
  apply(action, more = {}) {
    this.change(() => {
      const takesSeveral = (action === "group" || action === "stack") && this.ticked.size > 0;
      const layers = takesSeveral ? [...this.ticked] : this.selected === null ? [] : [this.selected];
      this.ticked.clear();
      this.#keepsSelection = false;
      return layers.length || action === "add" ? { do: action, layers, ...more } : undefined;
    });
  }

  /** @param {LaidOut} judged @param {number | null} selected */
  accept(judged, selected) {
    super.accept(judged, this.#keepsSelection ? this.selected : selected);
  }
}
