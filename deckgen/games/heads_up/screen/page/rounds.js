// A round of each game. Each gives, for every player who guessed, which parts were right and a picture of them.

import { button, element } from "/dom.js";
import { shuffled } from "/screen/chance.js";
import { playerName, say } from "/screen/site.js";
import { asClock, ask, group, keepTicking, line, showStep } from "/screen/widgets.js";
import { arranging, boardPicture, headPicture, onBoard, twoOf } from "./board.js";
import { anyLayout, rightParts, withSwapped } from "./rules.js";

const SECONDS = { 1: 30, 2: 60 };

/** @typedef {{answer: HTMLElement, guesses: {player: number, parts: boolean[], picture: HTMLElement}[]}} Played */

export class Round {
  /** @param {Room} room @param {HeadFacts} facts @param {HeadMatch} match */
  constructor(room, facts, match) {
    const { players } = match.settings;
    this.room = room;
    this.facts = facts;
    this.match = match;
    this.leader = players > 1 ? match.played % players : null;
    this.guessers = Array.from({ length: Math.max(1, players - 1) }, (_, n) => ((this.leader ?? -1) + 1 + n) % players);
    this.cards = facts.heads.map((_, head) => ({ head, isUpsideDown: false }));
  }

  /** @returns {Promise<Played>} */
  async spotTheSwap() {
    const { facts, match, leader } = this;
    const before = match.layout;
    await this.#memorise(before);
    let moved = shuffled([...facts.heads.keys()]).slice(0, 2);
    if (leader !== null) {
      await this.#passTo(leader, "lead_in_secret");
      moved = await this.#chooseTwo("swap_two", (changed) => onBoard(facts, twoOf(facts, before, false, changed)));
    }
    match.layout = withSwapped(before, moved);
    const guesses = [];
    for (const player of this.guessers) {
      await this.#passTo(player, leader === null ? "device_swapped" : "guess_in_secret");
      const chosen = await this.#chooseTwo("which_two", (changed) => {
        const hand = group("heads-hand", ...twoOf(facts, this.cards, true, changed));
        return group("heads-table", boardPicture(facts, match.layout), hand);
      });
      const parts = chosen.map((head) => moved.includes(head));
      const laid = chosen.map((head, n) =>
        group(parts[n] ? "agrees" : "differs", headPicture(facts, this.cards[head], true)),
      );
      guesses.push({ player, parts, picture: group("heads-laid", ...laid) });
    }
    return { answer: boardPicture(facts, match.layout, before, "moved"), guesses };
  }

  /** @returns {Promise<Played>} */
  async rememberThemAll() {
    const { facts, leader } = this;
    const layout = anyLayout(facts, true);
    if (leader !== null) {
      await this.#passTo(leader, "lead_in_secret");
      await this.#arrange("set_out", layout);
      await ask(this.room, say("everyone_look"), [], [say("show_board")]);
    }
    await this.#memorise(layout);
    const guesses = [];
    for (const player of this.guessers) {
      if (leader !== null) await this.#passTo(player, "guess_in_secret");
      const places = [...layout.map(() => null), ...structuredClone(this.cards)];
      await this.#arrange("lay_out", places);
      const laid = places.slice(0, layout.length);
      const parts = rightParts(laid, layout, facts, this.match.settings.byRows);
      guesses.push({ player, parts, picture: boardPicture(facts, laid, layout) });
    }
    return { answer: boardPicture(facts, layout), guesses };
  }

  /** @param {number} player @param {string} label */
  #passTo(player, label) {
    const heading = this.leader === null ? say("heads_ready") : say("pass_to", { name: playerName(player) });
    return ask(this.room, heading, [line(say(label))], [say("show_board")]);
  }

  /** @param {Layout} layout */
  async #memorise(layout) {
    const seconds = SECONDS[this.match.settings.game];
    const end = Date.now() + 1000 * seconds;
    const [bar, clock] = [element("progress", { max: seconds, ariaHidden: "true" }), element("b", { role: "timer" })];
    const content = [group("countdown", bar, clock), boardPicture(this.facts, layout)];
    const ended = new AbortController();
    await new Promise((resolve) => {
      ask(this.room, say("memorise"), content, [say("memorised")]).then(resolve);
      keepTicking(AbortSignal.any([this.room.signal, ended.signal]), () => {
        bar.value = (end - Date.now()) / 1000;
        clock.textContent = asClock(Math.ceil(bar.value));
        if (Date.now() >= end) resolve(0);
      });
    });
    ended.abort();
  }

  /** @param {string} label @param {(changed: (heads: number[]) => void) => HTMLElement} draw @returns {Promise<number[]>} */
  #chooseTwo(label, draw) {
    return new Promise((resolve) => {
      const done = button(say("heads_ready"), () => {}, { className: "main", disabled: true });
      const table = draw((heads) =>
        Object.assign(done, { disabled: heads.length !== 2, onclick: () => resolve(heads) }),
      );
      showStep(this.room, say(label), table, group("answers", done));
    });
  }

  /** @param {string} label @param {Layout} places */
  #arrange(label, places) {
    return new Promise((resolve) => {
      const done = button(say("heads_ready"), () => resolve(0), { className: "main" });
      const changed = () => Object.assign(done, { disabled: places.slice(this.facts.squares.length).some(Boolean) });
      const table = arranging(this.facts, places, changed);
      showStep(this.room, say(label), line(say("how_to_lay")), table, group("answers", done));
    });
  }
}
