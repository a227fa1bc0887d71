// The table, the blocks on it, and the block in hand.

import { Keeper, setChildren, svg } from "/dom.js";
import { isOver } from "/pointer.js";
import { place, solidKey, solidParts } from "./drawing.js";
import { gridOrigin } from "./snapping.js";

const LEAST_WIDTH = 9; // in modules, as are these
const LEAST_HEIGHT = 6;
const TABLE_DEPTH = 0.6;
const GRID_REACH = 80;

/** The number of the block that an event came from. @param {EventTarget | null} target */
export function blockAt(target) {
  const index = target instanceof Element ? target.closest("[data-block]")?.getAttribute("data-block") : null;
  return index ? Number(index) : null;
}

export class Stage {
  #kept = new Keeper();
  #grid = svg("path", { class: "grid-lines" });
  #blocks = svg("g", {});
  #joint = svg("line", { class: "weakest" });
  #hand = svg("g", { class: "hand" });
  /** @type {Rect | null} */ #view = null;

  /** @param {Steps} measures @param {string} label @param {(name: string, number: number) => string} labelOf */
  constructor(measures, label, labelOf) {
    this.labelOf = labelOf;
    this.measures = measures;
    const reach = GRID_REACH * measures.module;
    const steps = Array.from({ length: 2 * GRID_REACH }, (_, n) => (n - GRID_REACH) * measures.module);
    this.#grid.setAttribute(
      "d",
      steps.map((at) => `M${at} 0V${-reach}${at < 0 ? `M${-reach} ${at}H${reach}` : ""}`).join(""),
    );
    const table = svg("rect", { class: "table", x: -100 * reach, width: 200 * reach, height: reach });
    const attributes = {
      class: "stage",
      preserveAspectRatio: "xMidYMax meet",
      role: "group",
      "aria-label": label,
    };
    this.element = svg("svg", attributes, this.#grid, table, this.#blocks, this.#joint, this.#hand);
  }

  /** @param {{bodies: Solid[], verdict: Pick<Verdict, "faults" | "weakest"> | null}} judged @param {number | null} selected */
  show({ bodies, verdict }, selected) {
    const faulty = verdict?.faults.map((fault) => fault.block) ?? [];
    const blocks = bodies.map((body, index) => {
      const block = this.#kept.get([index, ...solidKey(body)], () => {
        const [, , width, height] = body.box;
        const grip = svg("rect", { class: "grip", y: -height, width, height, fill: "none" });
        return svg("g", { tabindex: 0, role: "button", "data-block": index }, grip, ...solidParts(body));
      });
      block.setAttribute(
        "class",
        `block${index === selected ? " selected" : ""}${faulty.includes(index) ? " faulty" : ""}`,
      );
      block.setAttribute("aria-label", this.labelOf(body.name, index + 1));
      place(block, body.box[0], body.box[1]);
      return block;
    });
    setChildren(this.#blocks, blocks);
    this.#kept.forgetUnused();
    const { left = 0, right = 0, y = 0 } = verdict?.weakest ?? {};
    for (const [name, value] of Object.entries({ x1: left, x2: right, y1: -y, y2: -y }))
      this.#joint.setAttribute(name, String(value));
  }

  /** The view moves only when the tower has outgrown it, and never during a drag. @param {{box: Rect}[]} bodies */
  frame(bodies) {
    const { module } = this.measures;
    const boxes = bodies.length ? bodies.map((body) => body.box) : [[0, 0, 3 * module, 0]];
    const left = Math.min(...boxes.map(([x]) => x));
    const right = Math.max(...boxes.map(([x, , width]) => x + width));
    const top = Math.max(...boxes.map(([, y, , height]) => y + height));
    const [x, , width, height] = this.#view ?? [0, 0, 0, 0];
    place(this.#grid, gridOrigin(bodies), 0);
    if (x + module <= left && right + module <= x + width && top + module <= height) return;
    const [across, up] = [
      Math.max(LEAST_WIDTH * module, right - left + 4 * module),
      Math.max(LEAST_HEIGHT * module, top + 3 * module),
    ];
    this.#view = [(left + right - across) / 2, 0, across, up];
    this.element.setAttribute("viewBox", `${this.#view[0]} ${-up} ${across} ${up + TABLE_DEPTH * module}`);
  }

  /** Shows the block in hand with its lower left corner there, or with no block, none. @param {Solid} [solid] */
  hold(solid, x = 0, y = 0) {
    this.#hand.replaceChildren(...(solid ? solidParts(solid) : []));
    place(this.#hand, x, y);
  }

  /** @param {number | null} index */
  focus(index) {
    const block = this.#blocks.children[index ?? -1];
    if (block instanceof SVGElement) block.focus({ preventScroll: true });
  }

  /** Where a pointer is on the table, and how many units a pixel is. @param {PointerEvent} event */
  locate(event) {
    const toTable = this.element.getScreenCTM()?.inverse() ?? new DOMMatrix();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toTable);
    return { x: point.x, y: -point.y, pixel: toTable.a, isOver: isOver(event, this.element) };
  }
}
