// The parts that every game's pages are made of.

import { button, element } from "/dom.js";
import { ignoreSecondClick } from "/pointer.js";
import { say } from "./site.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** A back says nothing of its front. @param {Shown} shown */
export function face(shown, isUp = true, properties = {}) {
  const src = (!isUp && shown.back) || shown.front;
  const alt = isUp ? shown.words || shown.name : say("face_down");
  const [width, height] = shown.size.map((mm) => Math.round(4 * mm));
  return element("img", { className: "face", ...properties, src, alt, width, height, draggable: false });
}

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const group = (className, ...children) => element("div", { className }, ...children);

/** @param {Child[]} children */
export const line = (...children) => element("p", { dir: "auto" }, ...children);

/** Puts the focus on the heading, from where Tab leads on. @type {(room: Room, heading: string, ...content: Child[]) => void} */
export function showStep({ main }, heading, ...content) {
  const title = element("h2", { tabIndex: -1, dir: "auto" }, heading);
  main.replaceChildren(element("section", { className: "step" }, title, ...content));
  title.focus();
}

/**
 * Shows a step, and gives the number of the answer that was chosen. The first is the usual one.
 * @param {Room} room @param {string} heading @param {Child[]} content @param {Child[]} answers
 * @returns {Promise<number>}
 */
export function ask(room, heading, content, answers) {
  return new Promise((resolve) => {
    const buttons = answers.flatMap((answer, number) => {
      const className = answer instanceof Node ? "pictured" : number ? "" : "main";
      return answer ? [element("button", { type: "button", className, onclick: () => resolve(number) }, answer)] : [];
    });
    const row = group("answers", ...buttons);
    row.addEventListener("click", ignoreSecondClick, { capture: true });
    showStep(room, heading, ...content, row);
  });
}

/**
 * Radio buttons that set one of those settings.
 * @template {object} Settings @template {keyof Settings & string} Name
 * @param {Settings} settings @param {Name} name @param {string} legend @param {[Settings[Name], string][]} options
 */
export function choice(settings, name, legend, options) {
  const labels = options.map(([value, words]) => {
    const input = element("input", { type: "radio", name, value: `${value}`, checked: settings[name] === value });
    input.onchange = () => Object.assign(settings, { [name]: value });
    return element("label", {}, input, words);
  });
  return element("fieldset", { name }, element("legend", {}, legend), ...labels);
}

/** @type {(least: number, most: number) => [number, string][]} */
export const numbers = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => [least + n, `${least + n}`]);

/** @param {[name: string, points: number][]} scores */
export const scoreboard = (scores) =>
  element(
    "ul",
    { className: "scores", ariaLabel: say("score") },
    ...scores.map(([name, points]) => element("li", {}, `${name}: `, element("b", {}, `${points}`))),
  );

/** @param {number} seconds */
export const asClock = (seconds) => `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/** Calls it now, and often, until the signal. @param {AbortSignal} signal @param {() => void} tick */
export function keepTicking(signal, tick) {
  const timer = setInterval(tick, 200);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
}

/** @param {string} title @param {Child[]} content */
export function showDialog(title, ...content) {
  const close = button(say("close"), () => dialog.close());
  const top = group("dialog-top", element("h2", { dir: "auto" }, title), close);
  const dialog = element("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, top, ...content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before something is lost. @param {string} action @param {() => void} act */
export function confirmed(action, act) {
  const agree = button(action, () => [dialog.close(), act()], { className: "main" });
  const dialog = showDialog(action, line(say("sure")), agree);
}
