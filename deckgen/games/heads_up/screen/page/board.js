// The board, and the ways to choose heads and to lay them out.

import { element } from "/dom.js";
import { followDrag, isOver } from "/pointer.js";
import { say } from "/screen/site.js";
import { face, group } from "/screen/widgets.js";
import { isSame } from "./rules.js";

/** @param {HeadFacts} facts @param {Standing} on @param {boolean} isCard */
export function headPicture({ heads }, { head, isUpsideDown }, isCard) {
  const { name, front, card } = heads[head];
  const alt = isUpsideDown ? say("upside_down", { name }) : name;
  const className = `face head${isUpsideDown ? " upside-down" : ""}`;
  return element("img", { className, src: isCard ? card : front, alt, draggable: false });
}

/** @param {HeadFacts} facts @param {HTMLElement[]} places one for each square */
export function onBoard({ board, squares }, places) {
  const [width, height] = board.size;
  for (const [n, [x, y, across, down]] of squares.entries()) {
    const shares = [x / width, y / height, across / width, down / height].map((share) => `${100 * share}%`);
    Object.assign(places[n].style, { left: shares[0], top: shares[1], width: shares[2], height: shares[3] });
    places[n].classList.add("square");
  }
  const made = group("heads-board", Object.assign(face(board), { alt: "" }), ...places);
  made.style.setProperty("--shape", `${width / height}`);
  return made;
}

/** @param {HeadFacts} facts @param {Layout} layout @param {Layout} [other] marks the squares on which it differs */
export function boardPicture(facts, layout, other = layout, mark = "differs") {
  const places = layout.map((on, n) => group(isSame(on, other[n]) ? "" : mark, on && headPicture(facts, on, false)));
  return onBoard(facts, places);
}

/** Buttons of which two can be pressed at once.
 * @param {HeadFacts} facts @param {Layout} layout @param {boolean} isCard @param {(heads: number[]) => void} changed */
export function twoOf(facts, layout, isCard, changed) {
  /** @type {number[]} */
  let chosen = [];
  /** @type {HTMLElement[]} */
  const buttons = layout.map((on) => {
    if (!on) return group("");
    const made = element("button", { type: "button", className: "pictured" }, headPicture(facts, on, isCard));
    made.ariaPressed = "false";
    made.onclick = () => {
      chosen = chosen.includes(on.head) ? chosen.filter((head) => head !== on.head) : [...chosen, on.head].slice(-2);
      for (const [n, each] of layout.entries()) if (each) buttons[n].ariaPressed = `${chosen.includes(each.head)}`;
      changed(chosen);
    };
    return made;
  });
  return buttons;
}

/**
 * A board, and any spare places beside it. Two places swap by a drag, or by pressing one and then the other.
 * A second press on a head turns it.
 * @param {HeadFacts} facts @param {Layout} places is changed as they are @param {() => void} changed
 */
export function arranging(facts, places, changed) {
  const squares = facts.squares.length;
  /** @type {number | null} */
  let chosen = null;
  const buttons = places.map((_, n) =>
    element("button", { type: "button", className: "pictured", onclick: () => press(n) }),
  );
  const spare = places.length > squares && group("heads-hand", ...buttons.slice(squares));
  const whole = group("heads-table", onBoard(facts, buttons.slice(0, squares)), spare);

  function draw() {
    for (const [n, made] of buttons.entries()) {
      const on = places[n];
      const picture = on && headPicture(facts, on, n >= squares);
      const where =
        n < squares ? say("square", { row: Math.floor(n / facts.across) + 1, column: (n % facts.across) + 1 }) : "";
      made.replaceChildren(...(picture ? [picture] : []));
      made.ariaLabel = [where, picture ? picture.alt : say("empty")].filter(Boolean).join(": ");
      made.ariaPressed = `${n === chosen}`;
    }
    changed();
  }

  /** @param {number} one @param {number} other */
  function swap(one, other) {
    [places[one], places[other]] = [places[other], places[one]];
    chosen = null;
  }

  /** @param {number} n */
  function press(n) {
    const on = places[n];
    if (chosen === n && on) {
      on.isUpsideDown = !on.isUpsideDown;
      chosen = null;
    } else if (chosen !== null && (chosen < squares || n < squares)) swap(chosen, n);
    else chosen = on ? n : null;
    draw();
  }

  whole.addEventListener("pointerdown", (down) => {
    const from = buttons.findIndex((made) => down.target instanceof Node && made.contains(down.target));
    const picture = buttons[from]?.querySelector("img");
    if (!picture) return;
    /** @param {PointerEvent} event */
    const move = (event) => {
      picture.classList.add("carried");
      picture.style.translate = `${event.clientX - down.clientX}px ${event.clientY - down.clientY}px`;
    };
    followDrag(down, whole, move, (event) => {
      const to = buttons.findIndex((made) => event && isOver(event, made));
      swap(from, to < 0 ? from : to);
      draw();
    });
  });
  draw();
  return whole;
}
