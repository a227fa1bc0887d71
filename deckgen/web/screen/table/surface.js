// The piles on the table, and the part of it that is in view.

import { element, Keeper, setChildren } from "/dom.js";
import { say } from "../site.js";
import { face, group } from "../widgets.js";
import { isGround, top } from "./moves.js";

const LEAST_SCALE = 0.1; // pixels for a mm, as are these
const MOST_SCALE = 10;
const MOST_FITTED_SCALE = 2.6;
const MARGIN = 26; // pixels, which leave room for the numbers on piles

/** A pile's name gives away nothing that is face down. @param {Pile} pile @param {TableFacts} facts */
export function pileName(pile, { things }) {
  const { key, isUp } = top(pile);
  const shown = isUp ? things[key].name : say("face_down");
  const name = pile.things.length > 1 && pile.name && pile.name !== shown ? `${pile.name}, ${shown}` : shown;
  return pile.things.length > 1 ? say("pile", { name, count: pile.things.length }) : name;
}

export class Surface {
  #kept = new Keeper();
  #cloth = group("cloth");
  element = element("div", { className: "surface", role: "group", ariaLabel: say("table") }, this.#cloth);
  isFitted = false; // and so is fitted again when its size changes
  view = { x: 0, y: 0, scale: 1 };

  /** @param {TableFacts} facts */
  constructor(facts) {
    this.facts = facts;
  }

  /** @param {Pile[]} piles @param {number | undefined} selected @param {Record<string, unknown>} notes */
  show(piles, selected, notes) {
    const drawn = piles.map((pile, order) => {
      const { key, isUp } = top(pile);
      const thing = this.facts.things[key];
      const made = this.#kept.get([pile.id], () => element("button", { type: "button" }));
      const count = pile.things.length;
      const picture = this.#kept.get([pile.id, isUp ? key : thing.back], () => face(thing, isUp));
      const badge = this.#kept.get([pile.id, count], () => element("span", { className: "count" }, `${count}`));
      setChildren(made, count > 1 ? [picture, badge] : [picture]);
      made.className = `pile ${thing.kind}${isUp && notes[key] ? " noted" : ""}`;
      made.dataset.pile = `${pile.id}`;
      made.ariaLabel = pileName(pile, this.facts);
      made.ariaPressed = `${pile.id === selected}`;
      const layer = isGround(thing) ? ["board", "mat"].indexOf(thing.kind) : 2;
      const [width, height] = thing.size;
      for (const [name, value] of Object.entries({ x: pile.x, y: pile.y, width, height, angle: pile.angle })) {
        made.style.setProperty(`--${name}`, `${value}`);
      }
      made.style.zIndex = `${layer * piles.length + order}`;
      return { id: pile.id, made };
    });
    const inTabOrder = drawn.sort((one, other) => one.id - other.id).map(({ made }) => made);
    setChildren(this.#cloth, inTabOrder);
    this.#kept.forgetUnused();
  }

  /** @param {Pile[]} piles */
  fit(piles) {
    if (!piles.length) return;
    const [[left, right], [upper, lower]] = [0, 1].map((axis) => {
      const reaches = piles.flatMap((pile) => {
        const half = this.facts.things[top(pile).key].size[axis] / 2;
        return [-half, half].map((offset) => offset + (axis ? pile.y : pile.x));
      });
      return [Math.min(...reaches), Math.max(...reaches)];
    });
    const { clientWidth, clientHeight } = this.element;
    const scales = [(clientWidth - 2 * MARGIN) / (right - left), (clientHeight - 3 * MARGIN) / (lower - upper)];
    const scale = Math.max(LEAST_SCALE, Math.min(MOST_FITTED_SCALE, ...scales));
    this.look({ x: (clientWidth - (left + right) * scale) / 2, y: MARGIN / 2 - upper * scale, scale });
    this.isFitted = true;
  }

  /** @param {Partial<Surface["view"]>} view */
  look(view) {
    const { x, y, scale } = Object.assign(this.view, view);
    this.isFitted = false;
    this.#cloth.style.translate = `${x}px ${y}px`;
    this.#cloth.style.setProperty("--mm", `${scale}px`);
  }

  /** What is under that point stays there. @param {number} times */
  zoom(times, point = this.middle) {
    const { x, y } = this.locate(point);
    const { left, top } = this.element.getBoundingClientRect();
    const scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, this.view.scale * times));
    this.look({ x: point.clientX - left - x * scale, y: point.clientY - top - y * scale, scale });
  }

  /** Moves the view, if it must, to show that pile. @param {Pile} pile */
  reveal(pile) {
    const { x, y, scale } = this.view;
    const { clientWidth, clientHeight } = this.element;
    const [across, down] = [x + pile.x * scale, y + pile.y * scale];
    if (across < 0 || across > clientWidth) this.look({ x: clientWidth / 2 - pile.x * scale });
    if (down < 0 || down > clientHeight) this.look({ y: clientHeight / 2 - pile.y * scale });
  }

  get middle() {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** Where a point of the window is on the table. @param {{clientX: number, clientY: number}} point */
  locate({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y, scale } = this.view;
    return { x: (clientX - left - x) / scale, y: (clientY - top - y) / scale };
  }
}
