// One round: pick a level, play cheats, build, and check.

import { element } from "/dom.js";
import { say } from "/screen/site.js";
import { asClock, ask, face, group, line, scoreboard } from "/screen/widgets.js";
import { Bench } from "./bench.js";
import { towerOn } from "./likeness.js";
import { verdictOn } from "./pictures.js";
import { Turn } from "./turn.js";

/** @import { Match } from "./match.js" */
/** @import { Times } from "./times.js" */

/** @typedef {{go: Go, isRight: boolean, total: number}} Call */

export class Round {
  /** @param {Room} room @param {Match} match @param {Times} times @param {HTMLVideoElement | null} camera */
  constructor(room, match, times, camera) {
    this.room = room;
    this.match = match;
    this.times = times;
    this.camera = camera;
    this.settings = match.state.settings;
  }

  /** @param {number} team */
  nameOf(team) {
    return this.settings.teams > 1 ? this.match.facts.teams[team].name : say("you");
  }

  scores() {
    return scoreboard(this.match.state.won.map((cards, team) => [this.nameOf(team), cards.length]));
  }

  /** @param {() => void} keep is called as soon as the round is decided */
  async play(keep) {
    const { match, room, settings } = this;
    const pile = await this.#pickLevel();
    /** @type {Go[]} */
    const goes = [];
    for (const team of match.teams) goes.push(match.deal(team, pile, await this.#pickCheat(team, pile), goes));
    // Two teams with real blocks race. Any that need the screen take turns, and the quicker counts as the first to call.
    const heats = settings.blocks === "table" && !this.camera ? [goes] : goes.map((go) => [go]);
    /** @type {Call[]} */
    const calls = [];
    let winner;
    for (const heat of heats) {
      const { call, shown } = await this.#race(heat);
      calls.push(call);
      if (calls.length === heats.length) {
        calls.sort((one, other) => one.total - other.total);
        match.state.seconds += calls[0].total;
        winner = match.settle(goes, calls[0].go, calls[0].isRight);
        keep();
      }
      if (shown.length) await ask(room, say(call.isRight ? "right" : "wrong"), shown, [say("next")]);
    }
    if (!winner || settings.teams === 1) return;
    const [{ go, isRight }] = calls;
    const totals = calls.map((call) => line(`${this.nameOf(call.go.team)}: ${asClock(call.total)}`));
    const reason = line(say(isRight ? "first_and_right" : "first_but_wrong", { name: this.nameOf(go.team) }));
    const won = [...totals, reason, group("prize", face(winner.card)), this.scores()];
    await ask(room, say("wins_card", { name: this.nameOf(winner.team) }), won, [say("next")]);
  }

  async #pickLevel() {
    const { match, room } = this;
    const { levels, rounds } = match.facts;
    const open = levels.map((level, n) => (!match.isTieBreak || n === levels.length - 1) && level);
    const backs = open.map((level) => level && Object.assign(face(level.cards[0], false), { alt: level.name }));
    const heading = match.isTieBreak ? say("tie_break") : say("round_of", { number: match.state.round, rounds });
    const picker = this.settings.teams > 1 ? `${this.nameOf(match.state.token)}: ` : "";
    const noCamera = this.settings.blocks === "table" && this.settings.camera && !this.camera;
    const notice = noCamera && element("p", { className: "bad", role: "alert" }, say("no_camera"));
    return ask(room, heading, [notice, this.scores(), line(picker, say("pick_level"))], backs);
  }

  /** @param {number} team @param {number} pile */
  async #pickCheat(team, pile) {
    const cheats = this.match.cheatsFor(team, pile);
    if (!cheats.length) return undefined;
    const answers = [say("no_cheat"), ...cheats.map((cheat) => face(cheat))];
    const who = this.settings.teams > 1 ? `${this.nameOf(team)}: ` : "";
    return cheats[(await ask(this.room, who + say("cheat"), [], answers)) - 1];
  }

  /** @param {Go[]} goes */
  async #race(goes) {
    const { room, settings, times } = this;
    const { facts } = this.match;
    for (const { card } of goes) face(card); // it loads before the clock starts
    const names = goes.map(({ team }) => this.nameOf(team));
    const backs = group("prize", ...goes.map(({ card }) => face(card, false)));
    const how = line(say(settings.blocks === "table" ? "how_table" : `how_${settings.goggles}`));
    await ask(room, settings.teams > 1 ? names.join(" · ") : say("ready"), [how, backs], [say("turn_card")]);

    const ended = new AbortController();
    const signal = AbortSignal.any([room.signal, ended.signal]);
    const bench = settings.blocks === "screen" ? new Bench(facts, settings.goggles, goes[0].level, signal) : null;
    const turns = goes.map((go, n) => new Turn(go, names[n], bench ?? this.camera, signal));
    room.main.replaceChildren(group("turns", ...turns.map((turn) => turn.element)));
    room.main.querySelector("button")?.focus();
    const caller = await Promise.race(turns.map((turn) => turn.called));
    const { go, timing } = caller;
    ended.abort();
    for (const other of turns) if (other !== caller) times.add(other.go, other.timing, "unfinished", settings);

    const verdict = bench && verdictOn(bench.tower(), towerOn(go.card, facts), facts);
    const both = group("side-by-side checked", face(go.card), verdict?.picture);
    const question = say("is_it_right", { name: this.nameOf(go.team) });
    const isRight = verdict ? verdict.isRight : (await ask(room, question, [both], [say("right"), say("wrong")])) === 0;
    const isBest = times.add(go, timing, isRight ? "right" : "wrong", settings);
    const clock = line(say("clock", { time: asClock(timing.seconds), looks: timing.looks }));
    const best = isBest && element("p", { className: "good" }, say("best_time"));
    const shown = verdict || settings.teams === 1 ? [both, verdict?.faults, clock, best] : [];
    return { call: { go, isRight, total: timing.studySeconds + timing.seconds }, shown };
  }
}
