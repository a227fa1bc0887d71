// One tower being edited.

import { button } from "/dom.js";
import { inOwnCopy } from "/notices.js";
import { Refusal } from "/server.js";
import { Session } from "/session.js";
import { asNew } from "/work.js";

/** @type {EditorWords<Draft>} */
const WORDS = {
  noun: "card",
  saveAnyway: "Save mine as a new card",
  saved: ({ card }) => `Saved as ${card.id}.`,
  title: ({ card: { name, level, blocks } }, cardId) =>
    `${name || cardId || "Unnamed"} (level ${level}, ${blocks.length} block${blocks.length === 1 ? "" : "s"})`,
};

/** @extends {Session<Draft, Judged, Review>} */
export class TowerSession extends Session {
  /** @type {{id: string, draft: Draft} | null} */ #deleted = null;

  /** @param {string} game @param {Judged} opened */
  constructor(game, opened) {
    super(game, opened, WORDS);
  }

  get measures() {
    return this.judged.deck;
  }

  get hasErrors() {
    return Boolean(
      this.judged.verdict?.faults.length || this.review?.findings.some((each) => each.severity === "error"),
    );
  }

  /** @returns {Record<string, HTMLElement[]>} */
  get waysOut() {
    return {
      unsaved: this.work.draft.version ? [button(WORDS.saveAnyway, () => this.save(true))] : [],
      deleted: [button("Put it back", () => this.undelete())],
      "read-only-delete": [inOwnCopy(this, "Start my own copy, and delete it there", () => this.delete())],
    };
  }

  /** Makes it a new card with the same blocks. */
  startCopy() {
    const card = { ...this.work.draft.card, name: "" };
    const empty = { card: { ...card, blocks: [] }, origins: [], version: "" };
    this.work.startAs(asNew({ ...this.work.draft, card }), empty);
  }

  /** @param {Judged} judged @param {number | null} selected */
  accept(judged, selected) {
    this.review &&= { ...this.review, offers: [] };
    super.accept(judged, selected !== null && selected < judged.bodies.length ? selected : null);
  }

  /** @param {(draft: Draft) => Draft} edit */
  edit(edit) {
    this.run(async () => {
      const draft = edit(this.work.draft);
      const judged = await this.judge(draft).catch((error) => {
        this.work.step(draft); // a name that is typed while deckgen has stopped is not lost
        throw error;
      });
      this.accept(judged, this.selected);
    });
  }

  generate() {
    this.say("Looking for a tower…");
    this.run(async () => {
      const seed = Math.floor(Math.random() * 1e6);
      const { draft, past, future } = this.work;
      const seen = [...past, ...future].map(({ card }) => card.name);
      this.accept(await this.ask("generate", { draft, seed, seen }), null);
    });
  }

  /** Takes the card out of the spec. Its tower stays in the history, as a new one. */
  delete() {
    this.run(async () => {
      const { saved, draft } = this.work;
      if (!saved.version) return;
      this.judged = await this.ask("delete", { draft: saved }).catch((error) => {
        throw new Refusal(`Not deleted. ${error.message}`, error.kind === "read-only" ? "read-only-delete" : "final");
      });
      this.work.detach();
      this.work.discard(this.judged.draft);
      this.selected = null;
      this.#deleted = { id: saved.card.id, draft };
      this.say(new Refusal(`“${saved.card.name || saved.card.id}” has been deleted from the spec.`, "deleted"));
    });
  }

  /** Puts back the deleted card's own lines, and the changes that had not been saved. */
  undelete() {
    this.run(async () => {
      if (!this.#deleted) return;
      const { id, draft } = this.#deleted;
      const answer = await this.ask("undelete", { id }).catch((error) => {
        throw new Refusal(`Not put back. ${error.message}`, "final");
      });
      this.startFrom(answer);
      this.#deleted = null;
      this.accept(await this.judge(draft), null);
    });
  }
}
