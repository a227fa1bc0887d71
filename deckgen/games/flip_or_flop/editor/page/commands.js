// What the buttons and the keys do to the selected block.

import { nextStop } from "./snapping.js";

/** @typedef {{name: string, words: string, keys: string[], hint: string}} Command */

/** @type {Command[]} */
export const COMMANDS = [
  { name: "left", words: "←", keys: ["ArrowLeft"], hint: "Move left" },
  { name: "right", words: "→", keys: ["ArrowRight"], hint: "Move right" },
  { name: "raise", words: "↑", keys: ["ArrowUp"], hint: "Put it on the block above" },
  { name: "lower", words: "↓", keys: ["ArrowDown"], hint: "Put it under the block below" },
  { name: "turn", words: "Turn", keys: ["t"], hint: "Turn (T)" },
  { name: "flip", words: "Flip", keys: ["f"], hint: "Flip (F)" },
  { name: "face", words: "Face", keys: ["a"], hint: "Show another face (A)" },
  { name: "colour", words: "Colour", keys: ["c"], hint: "Change its colour (C)" },
  { name: "remove", words: "Remove", keys: ["Delete", "Backspace"], hint: "Remove (Delete)" },
];
const ALWAYS_POSSIBLE = ["left", "right", "raise", "lower", "remove"];

/** @param {Workbench} session @param {string} name */
export function isPossible({ judged, selected }, name) {
  const body = judged.bodies[selected ?? -1];
  return Boolean(body) && [...ALWAYS_POSSIBLE, ...body.can].includes(name);
}

/** @param {Workbench} session @param {string} name @param {boolean} isFine */
export function command(session, name, isFine = false) {
  session.change(() => {
    const { selected: block, judged, measures } = session;
    if (block === null || !isPossible(session, name)) return undefined;
    if (name !== "left" && name !== "right") return { do: name, block };
    const [way, [x, , width]] = [name === "left" ? -1 : 1, judged.bodies[block].box];
    const others = judged.bodies.filter((_, own) => own !== block);
    return { do: "move", block, x: isFine ? x + way * measures.fine : nextStop(x, way, width, others, measures) };
  });
}

/** @param {KeyboardEvent} event */
export const commandFor = ({ key }) =>
  COMMANDS.find(({ keys }) => keys.includes(key.length > 1 ? key : key.toLowerCase()));

/** On top of the selected block; with none, on the table beside the tower. @param {Workbench} session @param {number} index */
export function addFromTray(session, index) {
  session.change(() => {
    const { bodies, tray } = session.judged;
    const { shape, colour, left, box } = tray[index];
    const under = bodies[session.selected ?? -1]?.box;
    const beside = Math.max(0, ...bodies.map((body) => body.box[0] + body.box[2]));
    const x = under ? under[0] + (under[2] - box[2]) / 2 : beside;
    return left ? { do: "add", shape, colour, x, height: Number.MAX_SAFE_INTEGER } : undefined;
  });
}
