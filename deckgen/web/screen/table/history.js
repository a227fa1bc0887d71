// A table's state, with every step that can be undone. It is kept on the device after each.

import { Kept } from "../keeping.js";
import { layDown, newPile, top } from "./moves.js";

const MOST_KEPT = 600_000; // characters of earlier states, since a browser keeps only a few million

export class History {
  /** @param {SiteGame} game */
  constructor(game) {
    this.facts = game.table;
    /** @type {Kept<{states: string[], at: number}>} */
    this.kept = new Kept(game, "table", { states: [JSON.stringify(this.fresh())], at: 0 });
    const { states, at } = this.kept.value;
    this.states = states;
    this.at = at;
    this.state = this.#read();
  }

  fresh() {
    const [fewest, most] = this.facts.players;
    /** @type {TableState} */
    const state = { piles: [], hands: Array.from({ length: Math.min(most, Math.max(2, fewest)) }, () => []), turn: 0 };
    for (const { name, wide, tall, things, isFaceUp } of this.facts.piles) {
      const [x, y] = innerWidth < innerHeight ? tall : wide;
      newPile(state, { name, x, y, angle: 0, things: things.map((key) => ({ key, isUp: isFaceUp })) });
    }
    return state;
  }

  /** @param {TableState} state */
  add(state) {
    const text = JSON.stringify(state);
    if (text === this.states[this.at]) return;
    this.states = [...this.states.slice(0, this.at + 1), text].slice(-Math.max(2, Math.floor(MOST_KEPT / text.length)));
    this.go(this.states.length - 1);
  }

  /** @param {number} at */
  go(at) {
    if (!this.states[at]) return;
    this.at = at;
    this.state = this.#read();
    this.kept.value = { states: this.states, at };
  }

  /** The game may have been built again since: things that it no longer has go, and new ones join their piles. */
  #read() {
    /** @type {TableState} */
    const state = JSON.parse(this.states[this.at]);
    const spare = new Map();
    for (const key of this.facts.piles.flatMap((pile) => pile.things)) spare.set(key, (spare.get(key) ?? 0) + 1);
    /** @param {string} key */
    const claim = (key) => spare.get(key) > 0 && spare.set(key, spare.get(key) - 1);
    state.hands = state.hands.map((hand) => hand.filter(claim));
    for (const pile of state.piles) pile.things = pile.things.filter(({ key }) => claim(key));
    state.piles = state.piles.filter((pile) => pile.things.length);
    for (const start of this.facts.piles) {
      const added = start.things.filter(claim).map((key) => ({ key, isUp: start.isFaceUp }));
      if (!added.length) continue;
      const { name, things, wide } = start;
      const own = state.piles.find((pile) => pile.name === name && things.includes(top(pile).key));
      const pile =
        own ?? Object.assign(layDown(state, this.facts, added[0], { x: wide[0], y: wide[1] }), { name, things: [] });
      pile.things = [...added, ...pile.things];
    }
    return state;
  }
}
