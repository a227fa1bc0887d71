// The real face, with its cut, bleed and safe lines, and a box for each layer.

import { Keeper, setChildren, svg } from "/dom.js";

const MARGIN = 7; // mm round the card
const HANDLE = 7; // pixels, from its middle
const TURNING_ARM = 26;
const SIDES = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [across, down])).filter(([x, y]) => x || y);

/** A quarter turn leaves a box where it is. @param {unknown} turn */
export const tiltOf = (turn) => (Number(turn ?? 0) % 90 ? Number(turn) : 0);

/** @type {(part: Element, attributes: Record<string, string | number>) => void} */
function update(part, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (part.getAttribute(name) !== `${value}`) part.setAttribute(name, `${value}`);
  }
}

/** @param {Layer} layer */
const frameOf = ({ matrix, frame }) => `matrix(${matrix}) translate(${frame[0]} ${frame[1]})`;

/** @type {(layer: Layer, box: Rect, turn: unknown) => string} */
const placing = (layer, [x, y, width, height], turn) =>
  `${frameOf(layer)} rotate(${tiltOf(turn)} ${x + width / 2} ${y + height / 2})`;

export class Canvas {
  #kept = new Keeper();
  #face = svg("image", {});
  #lines = svg("g", { class: "lines" });
  #boxes = svg("g", {});
  #handles = svg("g", { class: "handles" });
  #guides = svg("path", { class: "guides" });
  frame = svg("g", {}); // in whose lengths the selected layer's box is given
  element = svg("svg", { class: "canvas", role: "group", "aria-label": "The face" });
  /** What is being dragged, which the face has yet to catch up with.
   * @type {{box: Rect, turn: unknown, guides: (number | undefined)[]} | null} */
  held = null;

  constructor() {
    this.frame.append(this.#guides);
    this.element.append(this.#face, this.#lines, this.#boxes, this.frame, this.#handles);
  }

  /** The mm in a pixel. */
  get pixel() {
    return 1 / (this.element.getScreenCTM()?.a || 1);
  }

  /** @param {LaidOut} laidOut @param {number | null} selected */
  show({ size, bleed, picture, lines, layers }, selected) {
    const margin = Math.max(MARGIN, size[0] / 25);
    update(this.element, { viewBox: `${-margin} ${-margin} ${size[0] + 2 * margin} ${size[1] + 2 * margin}` });
    update(this.#face, {
      href: picture,
      x: -bleed,
      y: -bleed,
      width: size[0] + 2 * bleed,
      height: size[1] + 2 * bleed,
    });
    const outlines = Object.entries({ ground: lines.cut, ...lines }).map(([name, d]) =>
      this.#kept.get([name, d], () => svg("path", { class: name, d })),
    );
    setChildren(this.#lines, outlines);
    /** The selected layer, and the groups that hold it. */
    const open = new Set();
    for (let n = selected; n !== null && layers[n]; n = layers[n].parent) open.add(n);
    const boxes = layers.flatMap((layer, index) => {
      if (layer.values.hide && index !== selected) return [];
      const { box, turn } = (index === selected && this.held) || { box: layer.box, turn: layer.values.turn };
      const [x, y, width, height] = box;
      const made = this.#kept.get([index], () => svg("rect", { "data-index": index }));
      const isWithin = layer.parent !== null && !open.has(layer.parent);
      const states = [
        index === selected && "selected",
        !layer.isDrawn && "absent",
        isWithin && "within",
        layer.findings[0]?.severity,
      ];
      update(made, { x, y, width: width || 0.01, height: height || 0.01, transform: placing(layer, box, turn) });
      update(made, { class: ["layer", ...states].filter(Boolean).join(" "), "data-layer": layer.id ?? "" });
      return [{ made, area: layer.box[2] * layer.box[3] }];
    });
    // Small ones lie on top, whatever their order on the card, so that each can be reached.
    setChildren(
      this.#boxes,
      boxes.sort((one, other) => other.area - one.area).map(({ made }) => made),
    );
    this.#showHandles(layers[selected ?? -1]);
    this.#kept.forgetUnused();
  }

  /** @param {Layer | undefined} layer */
  #showHandles(layer) {
    const [across, down] = this.held?.guides ?? [];
    const guides = [across === undefined ? "" : `M${across} -999V999`, down === undefined ? "" : `M-999 ${down}H999`];
    update(this.#guides, { d: guides.join("") });
    if (!layer || layer.isFixed) return setChildren(this.#handles, []);
    const { box, turn } = this.held ?? { box: layer.box, turn: layer.values.turn };
    const [x, y, width, height] = box;
    const { pixel } = this;
    /** @type {(name: string, cx: number, cy: number) => Element} */
    const handle = (name, cx, cy) => {
      const made = this.#kept.get([name], () => svg("circle", { "data-handle": name }));
      update(made, { cx, cy, r: 0.7 * HANDLE * pixel });
      return made;
    };
    // On a thin box, those along its sides would leave nothing to take hold of.
    const sides = SIDES.filter(
      ([across, down]) => (across || height > 5 * HANDLE * pixel) && (down || width > 5 * HANDLE * pixel),
    );
    const out = HANDLE * pixel * 0.5;
    const handles = sides.map(([across, down]) =>
      handle(
        `${across} ${down}`,
        x + ((across + 1) * width) / 2 + across * out,
        y + ((down + 1) * height) / 2 + down * out,
      ),
    );
    setChildren(this.#handles, [...handles, handle("turn", x + width / 2, y - TURNING_ARM * pixel)]);
    update(this.#handles, { transform: placing(layer, box, turn) });
    update(this.frame, { transform: frameOf(layer) });
  }
}
