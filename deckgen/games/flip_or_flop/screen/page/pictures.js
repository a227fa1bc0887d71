// A finished tower, with what is wrong with it drawn and said.

import { element, svg } from "/dom.js";
import { say } from "/screen/site.js";
import { place, solidParts } from "../../editor/page/drawing.js";
import { isSamePiece } from "./building.js";
import { compare, reflected } from "./likeness.js";

/** @param {Placed[]} blocks @returns {Rect} */
export function extentOf(blocks) {
  if (!blocks.length) return [0, 0, 1, 1];
  const left = Math.min(...blocks.map(({ x }) => x));
  const right = Math.max(...blocks.map(({ sort, x }) => x + sort.box[2]));
  return [left, 0, right - left, Math.max(...blocks.map(({ sort, y }) => y + sort.box[3]))];
}

/** @param {Placed[]} blocks @param {Placed[]} wrong @param {Placed[]} missing */
export function towerPicture(blocks, wrong = [], missing = []) {
  const [left, , width, height] = extentOf([...blocks, ...missing]);
  const side = 1.25 * Math.max(width, height);
  const start = left + (width - side) / 2;
  const drawn = [...blocks, ...missing].map((block) => {
    const kind = missing.includes(block) ? "missing" : wrong.includes(block) ? "wrong" : "";
    const made = svg("g", { class: kind }, ...solidParts(block.sort));
    place(made, block.x, block.y);
    return made;
  });
  const table = svg("rect", { class: "table", x: start - side, width: 3 * side, height: side });
  const viewBox = `${start} ${-0.9 * side} ${side} ${side}`;
  return svg("svg", { class: "stage finished", viewBox, role: "img", "aria-label": say("tower") }, table, ...drawn);
}

/** @param {Placed[]} built @param {Placed[]} wanted @param {TowerFacts} facts */
export function verdictOn(built, wanted, facts) {
  const { isRight, wrong, missing } = compare(built, wanted, facts);
  const isSwapped = !isRight && compare(reflected(built, facts), wanted, facts).isRight;
  const unused = new Set(missing);
  const slips = wrong.map(({ sort }) => {
    const like = [...unused].filter((block) => isSamePiece(block.sort, sort));
    const own = like.find((block) => block.sort.look === sort.look) ?? like[0];
    unused.delete(own);
    return say(!own ? "extra" : own.sort.look === sort.look ? "misplaced" : "misturned", { name: sort.name });
  });
  const lacking = [...unused].map(({ sort }) => say("missing", { name: sort.name }));
  const faults = (isSwapped ? [say("swapped")] : [...slips, ...lacking]).map((words) => element("li", {}, words));
  const picture = isSwapped ? towerPicture(built) : towerPicture(built, wrong, missing);
  return { isRight, picture, faults: element("ul", { className: "faults" }, ...faults) };
}
