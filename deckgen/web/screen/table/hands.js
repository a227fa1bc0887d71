// The players' hands. Only that of the player whose turn it is can be shown.

import { button, element, Keeper, setChildren } from "/dom.js";
import { playerName, say } from "../site.js";
import { face, group, scoreboard } from "../widgets.js";

/** @import { Table } from "./table.js" */

export class Hands {
  #kept = new Keeper();
  #counts = group("counts");
  #held = group("held");
  /** @type {number | null} */ shownFor = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.toggle = button("", () => {
      this.shownFor = this.shownFor === null ? table.state.turn : null;
      table.select();
    });
    const next = button(say("next_player"), () => {
      this.shownFor = null;
      table.change((state) => void Object.assign(state, { turn: (state.turn + 1) % state.hands.length }));
    });
    const bar = group("answers", this.#counts, this.toggle, next);
    this.element = element("section", { className: "hands", ariaLabel: say("hands") }, bar, this.#held);
  }

  show() {
    const { state, facts, held, notes } = this.table;
    if (this.shownFor !== state.turn) this.shownFor = null;
    const counts = scoreboard(state.hands.map((hand, player) => [playerName(player), hand.length]));
    counts.ariaLabel = say("hands");
    counts.children[state.turn].ariaCurrent = "true";
    this.#counts.replaceChildren(counts);
    this.toggle.textContent = say(this.shownFor === null ? "show_hand" : "hide_hand");
    const noted = notes.value;
    const cards = (this.shownFor === null ? [] : state.hands[state.turn]).map((key, index) => {
      const thing = facts.things[key];
      const made = this.#kept.get([key, index], () =>
        element("button", { type: "button", ariaLabel: thing.name }, face(thing, true, { loading: "lazy" })),
      );
      made.className = `pictured${noted[key] ? " noted" : ""}`;
      made.dataset.held = `${index}`;
      made.ariaPressed = `${index === held}`;
      return made;
    });
    setChildren(this.#held, cards);
    this.#kept.forgetUnused();
  }
}
