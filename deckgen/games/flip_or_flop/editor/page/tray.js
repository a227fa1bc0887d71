// The pool's blocks, each with how many this card may still take.

import { element, Keeper, setChildren, svg } from "/dom.js";
import { solidKey, solidParts } from "./drawing.js";

export class Tray {
  #kept = new Keeper();

  /** @param {string} label @param {(name: string, count: number) => string} labelOf @param {(index: number) => void} take */
  constructor(label, labelOf, take) {
    this.element = element("div", { className: "tray", role: "group", ariaLabel: label });
    this.labelOf = labelOf;
    this.take = take;
  }

  /** @param {Judged["tray"]} pieces */
  show(pieces) {
    const longest = Math.max(...pieces.flatMap(({ box }) => box.slice(2)));
    const buttons = pieces.map((piece, index) => {
      const made = this.#kept.get([index, ...solidKey(piece)], () => {
        const [, , width, height] = piece.box;
        const side = 1.08 * Math.max(width, height, longest / 2); // small ones are enlarged, to be seen
        const viewBox = `${(width - side) / 2} ${-(height + side) / 2} ${side} ${side}`;
        return element(
          "button",
          { type: "button", title: piece.name, onclick: () => this.take(index) },
          svg("svg", { viewBox, "aria-hidden": "true" }, ...solidParts(piece)),
          element("span", {}),
        );
      });
      made.dataset.piece = String(index);
      made.ariaDisabled = String(piece.left === 0);
      made.ariaLabel = this.labelOf(piece.name, piece.left);
      made.children[1].textContent = String(piece.left);
      return made;
    });
    setChildren(this.element, buttons);
    this.#kept.forgetUnused();
    // A finger may scroll the tray only where it must, since a drag that starts that way is then lost.
    const { classList, scrollHeight, clientHeight, scrollWidth, clientWidth } = this.element;
    classList.toggle("scrolls-down", scrollHeight > clientHeight);
    classList.toggle("scrolls-across", scrollWidth > clientWidth);
  }
}
