// Blocks as SVG. Its y runs down, so heights are negated.

import { svg } from "/dom.js";

const BARREL_LINES = [0.07, 0.2, 0.8, 0.93]; // closer towards the edges, so that it looks round

/** With its lower left corner at the origin. @param {Solid} solid */
export function solidParts({ outline, fill, mark, grain, box }) {
  const body = svg("polygon", { points: outline.map(([x, y]) => `${x},${-y}`).join(" "), fill });
  const [, , width, height] = box;
  const lines = BARREL_LINES.map((at) =>
    grain === "lying" ? `M0 ${-at * height}H${width}` : `M${at * width} 0V${-height}`,
  );
  const plain = grain ? [body, svg("path", { class: "barrel", d: lines.join("") })] : [body];
  if (!mark) return plain;
  const [x, y, side] = mark.box;
  const transform = `translate(${x} ${-y - side}) scale(${side})`;
  return [
    ...plain,
    svg("path", { d: mark.outline, transform, fill: mark.isDark ? "#333" : "#fff", "pointer-events": "none" }),
  ];
}

/** @type {(part: SVGElement, x: number, y: number) => void} */
export function place(part, x, y) {
  part.style.transform = `translate(${x}px, ${-y}px)`;
}

/** All that a block's drawing depends on. @param {Solid} solid */
export const solidKey = ({ name, fill, outline, mark, grain }) => [name, fill, outline, mark, grain];
