// A dot for each card along one axis. It is made of elements, so that its words stay readable on a phone.

import { button, element } from "/dom.js";
import { openCard } from "./detail.js";

const MOST_TICKS = 8;
const DOT_ROOM = 16; // pixels; a little more than a dot's width in style.css
const HOW_TO_USE = "Point at a dot to name its card, or Tab to a row and use the arrow keys.";

/** @param {Game} game */
export function chart(game) {
  const { title, rows } = game.chart ?? { title: "", rows: [] };
  const names = new Map(game.groups.flatMap((group) => group.cards).map((card) => [card.id, card.name]));
  const scores = rows.flatMap((row) => [...Object.values(row.scores), ...row.band]);
  const low = Math.floor(scores.reduce((a, b) => Math.min(a, b)) - 1);
  const high = Math.ceil(scores.reduce((a, b) => Math.max(a, b)) + 1);
  const readout = element("p", { className: "readout" }, HOW_TO_USE);

  /** @param {number} score */
  const share = (score) => (score - low) / (high - low);

  /** @type {<Kind extends HTMLElement>(part: Kind, from: number, to?: number) => Kind} */
  const at = (part, from, to) => {
    part.style.left = `${100 * share(from)}%`;
    if (to !== undefined) part.style.width = `${100 * (share(to) - share(from))}%`;
    return part;
  };

  const lines = rows.map((row) => {
    const inOrder = Object.entries(row.scores).sort(([, a], [, b]) => a - b);
    const dots = inOrder.map(([id, score]) => {
      const title = `${names.get(id) || id} (${id}): ${score}`;
      const className = row.outliers.includes(id) ? "dot outlier" : "dot";
      const name = () => readout.replaceChildren(`${row.label}: `, element("b", {}, title));
      const properties = { className, title, ariaLabel: title, onfocus: name, onpointerenter: name };
      const dot = button("", () => openCard(game.key, id), properties);
      return at(dot, score);
    });
    const band = at(element("span", { className: "band" }), ...row.band);
    const median = at(element("span", { className: "median" }), row.median);
    const plot = element("div", { className: "plot", role: "toolbar", ariaLabel: row.label }, band, median, ...dots);
    plot.style.color = row.colour;
    const shares = inOrder.map(([, score]) => share(score));
    new ResizeObserver(() => requestAnimationFrame(() => spreadOut(plot, dots, shares))).observe(plot);
    allowArrowKeys(dots);
    return [element("b", {}, row.label), plot];
  });
  const step = Math.ceil((high - low) / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, n) => low + n * step);
  const axis = element("div", { className: "axis" }, ...ticks.map((tick) => at(element("span", {}, `${tick}`), tick)));
  return element(
    "div",
    { className: "chart", role: "group", ariaLabel: title },
    legend(title),
    ...lines.flat(),
    element("span", {}),
    axis,
    readout,
  );
}

/** @param {string} title */
function legend(title) {
  const meanings = {
    "sample-dot": "a card; the hardest is furthest right",
    "sample-dot outlier": "too easy or too hard",
    median: "median",
    band: "allowed range",
  };
  const keys = Object.entries(meanings).map(([className, words]) =>
    element("span", {}, element("i", { className }), words),
  );
  return element("p", { className: "legend" }, element("b", {}, title), ...keys);
}

/**
 * Puts each dot in the lane nearest the middle where it touches no other, and makes the row tall enough.
 * @param {HTMLElement} plot
 * @param {HTMLElement[]} dots from left to right
 * @param {number[]} shares of the plot's width, at which they lie
 */
function spreadOut(plot, dots, shares) {
  const width = plot.clientWidth;
  if (!width) return;
  /** @type {number[]} */
  const lastInLane = [];
  for (const [index, dot] of dots.entries()) {
    const x = shares[index] * width;
    const free = lastInLane.findIndex((last) => x - last >= DOT_ROOM);
    const lane = free < 0 ? lastInLane.length : free;
    lastInLane[lane] = x;
    const lift = lane % 2 ? -(lane + 1) / 2 : lane / 2;
    dot.style.marginTop = `${lift * DOT_ROOM}px`;
  }
  plot.style.height = `${(2 * Math.floor(lastInLane.length / 2) + 1) * DOT_ROOM + 4}px`;
}

/** A row is one stop for Tab, at first on its hardest card. @param {HTMLElement[]} dots from left to right */
function allowArrowKeys(dots) {
  const last = dots.length - 1;
  for (const [index, dot] of dots.entries()) {
    dot.tabIndex = index === last ? 0 : -1;
    dot.addEventListener("focus", () => {
      for (const other of dots) other.tabIndex = other === dot ? 0 : -1;
    });
    dot.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      dots[next]?.focus();
    });
  }
}
