// What stays on the device, and the tables that a player can save from it.

import { element } from "/dom.js";
import { say } from "./site.js";

const warning = element("p", { className: "unkept", role: "alert" }, say("not_kept"));

/** @template Value */
export class Kept {
  /** Sites that are opened from files can share a store, so the game's title is part of the name.
   * @param {SiteGame} game @param {string} what @param {Value} usual */
  constructor(game, what, usual) {
    this.name = JSON.stringify(["deckgen", 1, game.key, game.title, what]);
    this.latest = usual;
  }

  /** It is read afresh, since another tab may have changed it. @returns {Value} */
  get value() {
    try {
      if (!warning.isConnected) this.latest = JSON.parse(localStorage.getItem(this.name) ?? "null") ?? this.latest;
    } catch {
      document.body.prepend(warning);
    }
    return this.latest;
  }

  set value(value) {
    this.latest = value;
    try {
      localStorage.setItem(this.name, JSON.stringify(value));
    } catch {
      document.body.prepend(warning);
    }
  }
}

/** Offers a CSV file, in which no cell can be taken for a formula. @param {string} name @param {(string | number)[][]} rows */
export function saveTable(name, rows) {
  /** @param {string | number} cell */
  const quoted = (cell) => `"${`${cell}`.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  const lines = rows.map((row) => `${row.map(quoted).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  element("a", { href, download: name }).click();
}
