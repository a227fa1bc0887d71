// Every build on this device, as the table that `calibrate` and `report --times` read.

import { button, element } from "/dom.js";
import { Kept, saveTable } from "/screen/keeping.js";
import { say } from "/screen/site.js";
import { asClock, confirmed, group, line, showDialog } from "/screen/widgets.js";

const COLUMNS = ["id", "name", "level", "seconds", "study_seconds", "looks", "result", "played_on", "variant", "date"];
const GOGGLES = { picture: "", hands: "hands-reversed", none: "no-goggles" };
const MOST_LISTED = 20;
const LONGEST_SECONDS = 1800; // that deckgen takes for a build

/** @typedef {Record<string, string | number>} Build */

export class Times {
  /** @param {SiteGame} game */
  constructor(game) {
    /** @type {Kept<Build[]>} */
    this.kept = new Kept(game, "times", []);
  }

  /** Says whether it is the best yet of its kind at its level.
   * @param {Go} go @param {Timing} timing @param {Outcome} result @param {TowerSettings} settings */
  add({ card, level, cheat }, { seconds, studySeconds, looks }, result, { blocks, goggles }) {
    const helps = [blocks === "screen" && GOGGLES[goggles], cheat?.id !== "level-down" && cheat?.id];
    if (seconds > LONGEST_SECONDS) helps.push("left-running");
    const variant = helps.filter(Boolean).join(" ");
    const kind = { level, result, played_on: blocks, variant };
    const earlier = this.kept.value;
    const like = earlier.filter((build) => Object.entries(kind).every(([name, value]) => build[name] === value));
    const date = new Date().toISOString().slice(0, 10);
    const build = { id: card.id, name: card.name, seconds, study_seconds: studySeconds, looks, date, ...kind };
    this.kept.value = [...earlier, build];
    return result === "right" && like.length > 0 && like.every((other) => Number(other.seconds) > seconds);
  }

  button() {
    return this.kept.value.length > 0 && button(say("times"), () => this.#list());
  }

  #list() {
    const builds = this.kept.value;
    const rows = [COLUMNS, ...builds.map((build) => COLUMNS.map((name) => build[name]))];
    const latest = builds.slice(-MOST_LISTED).map(({ id, name, seconds, looks, result }) => {
      const cells = [`${name || id}`, say("clock", { time: asClock(Number(seconds)), looks }), say(`${result}`)];
      return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
    });
    const save = button(say("save_table"), () => saveTable("times.csv", rows), { className: "main" });
    const forget = () => [Object.assign(this.kept, { value: [] }), dialog.close()];
    const clear = button(say("forget_times"), () => confirmed(say("forget_times"), forget));
    const list = element("table", { className: "times" }, ...latest.reverse());
    const count = line(say("times_kept", { count: builds.length }));
    const dialog = showDialog(say("times"), count, group("answers", save, clear), list);
  }
}
