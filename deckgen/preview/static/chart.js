// A dot for each card along one axis. It is made of elements, so that its words stay readable on a phone.

import { openCard } from "./detail.js";
import { button, element } from "./dom.js";

const LIFTS = [0, -1, 1, -2, 2]; // of cards with nearly one score, in turn
const MOST_TICKS = 8;
const DOTS_ALONG = 70;

/** @param {Game} game */
export function chart(game) {
  const rows = game.chart ?? [];
  const names = new Map(game.groups.flatMap((group) => group.cards).map((card) => [card.id, card.name]));
  const scores = rows.flatMap((row) => [...Object.values(row.scores), ...row.band]);
  const low = Math.floor(scores.reduce((a, b) => Math.min(a, b)) - 1);
  const high = Math.ceil(scores.reduce((a, b) => Math.max(a, b)) + 1);

  /** @type {<Kind extends HTMLElement>(part: Kind, from: number, to?: number) => Kind} */
  const at = (part, from, to) => {
    part.style.left = `${(100 * (from - low)) / (high - low)}%`;
    if (to !== undefined) part.style.width = `${(100 * (to - from)) / (high - low)}%`;
    return part;
  };

  const lines = rows.map((row) => {
    const stacked = new Map();
    const dots = Object.entries(row.scores).map(([id, score]) => {
      const title = `${names.get(id) || id} (${id}): ${score}`;
      const className = row.outliers.includes(id) ? "dot outlier" : "dot";
      const dot = button("", () => openCard(game.key, id), { className, title, ariaLabel: title, tabIndex: -1 });
      const place = Math.round((DOTS_ALONG * (score - low)) / (high - low));
      stacked.set(place, (stacked.get(place) ?? -1) + 1);
      dot.style.marginTop = `${0.5 * LIFTS[stacked.get(place) % LIFTS.length]}rem`;
      return at(dot, score);
    });
    const band = at(element("span", { className: "band" }), ...row.band);
    const plot = element("div", { className: "plot" }, band, at(element("span", { className: "median" }), row.median));
    for (const dot of dots) plot.append(dot);
    plot.style.color = row.colour;
    return [element("b", {}, row.label), plot];
  });
  const step = Math.ceil((high - low) / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, n) => low + n * step);
  const axis = element("div", { className: "axis" }, ...ticks.map((tick) => at(element("span", {}, `${tick}`), tick)));
  return element(
    "div",
    { className: "chart", role: "group", ariaLabel: game.balanceTitle },
    ...lines.flat(),
    element("span", {}),
    axis,
  );
}
