// What lies round the face: the list of layers, the selected one's keys, and the strip of other cards.

import { button, element, Keeper, setChildren } from "/dom.js";
import { control, row } from "./controls.js";

/** @import { Control } from "./controls.js" */
/** @import { LayoutSession } from "./session.js" */

// These come first, and the rest follow in the order of the schema, folded away.
const FIRST_KEYS = [
  "box",
  "font",
  "size_pt",
  "colour",
  "fill",
  "stroke",
  "corner_mm",
  "align",
  "valign",
  "fit",
  "shadow",
];

/** @param {Remark[]} findings */
export const remarks = (findings) =>
  findings.map(({ severity, words }) => element("p", { className: `note ${severity}` }, words));

export class LayerList {
  #kept = new Keeper();
  element = element("ul", { className: "layer-list", ariaLabel: "Layers, the top one first" });

  /** @param {LayoutSession} session */
  show(session) {
    const { layers } = session.trial ?? session.judged;
    /** @type {(parent: number | null, depth: number) => HTMLElement[]} */
    const listed = (parent, depth) => {
      const own = [...layers.entries()].filter(([, layer]) => layer.parent === parent);
      // A stack's first layer is the highest on the card.
      return (parent !== null && layers[parent].kind === "stack" ? own : own.reverse()).flatMap(([index, layer]) => {
        const { label, kind, values, findings } = layer;
        const item = this.#kept.get([index, label, kind], () => {
          const tick = element("input", { type: "checkbox", ariaLabel: `Tick ${label}` });
          tick.oninput = () => [session.ticked[tick.checked ? "add" : "delete"](index), session.changed()];
          const name = button(label, () => session.select(index), { onfocus: () => session.select(index) });
          return element("li", {}, tick, name, element("small", {}, label === kind ? "" : kind));
        });
        Object.assign(item.children[0], { checked: session.ticked.has(index) });
        item.children[1].ariaPressed = `${index === session.selected}`;
        item.className = `${values.hide ? "hidden" : ""} ${findings[0]?.severity ?? ""}`;
        item.style.paddingLeft = `${depth}rem`;
        return [item, ...listed(index, depth + 1)];
      });
    };
    const hadFocus =
      document.activeElement instanceof HTMLButtonElement && this.element.contains(document.activeElement);
    setChildren(this.element, listed(null, 0));
    this.#kept.forgetUnused();
    const pressed = this.element.querySelector('[aria-pressed="true"]');
    if (hadFocus && pressed instanceof HTMLElement && pressed !== document.activeElement) pressed.focus();
  }
}

export class Keys {
  /** @type {Map<string, Control & {row: HTMLElement}>} */ #controls = new Map();
  #madeFor = "";
  #more = element("details", { className: "more" });
  element = element("div", { className: "keys" });

  /** @param {LayoutSession} session */
  show(session) {
    const { layer, selected, review } = session;
    const madeFor = JSON.stringify(layer && review ? [selected, layer.kind] : null);
    if (madeFor !== this.#madeFor && (review || !layer)) {
      this.#madeFor = madeFor;
      this.#make(session);
    }
    if (!layer || (session.isBusy && this.element.contains(document.activeElement))) return;
    const shown = session.trial?.layers[selected ?? -1] ?? layer;
    for (const [name, { show, row }] of this.#controls) {
      show(name === "box" ? shown.box : shown.values[name]);
      row.classList.toggle("own", shown.own.includes(name));
    }
  }

  /** @param {LayoutSession} session */
  #make(session) {
    const { layer, selected, review } = session;
    this.#controls.clear();
    if (!layer || selected === null || !review) {
      return this.element.replaceChildren(element("p", {}, "Select a layer on the card, or in the list."));
    }
    const names = Object.keys(review.controls).filter(
      (name) => layer.keys.includes(name) && !(layer.isFixed && name === "box"),
    );
    const first = [layer.kind, ...FIRST_KEYS].filter((name) => names.includes(name));
    const rows = [...new Set([...first, ...names])].map((name) => {
      const made = control(name, review.controls[name], (value, isFinal) => {
        if (isFinal) session.set(selected, () => ({ [name]: value }));
        else session.attempt({ do: "set", layers: [selected], values: { [name]: value } });
      });
      const line = row(name, review.controls[name], made.element);
      this.#controls.set(name, { ...made, row: line });
      return line;
    });
    this.#more.replaceChildren(element("summary", {}, "More keys"), ...rows.slice(first.length));
    this.element.replaceChildren(...rows.slice(0, first.length), this.#more);
  }
}

export class Strip {
  #kept = new Keeper();
  #tally = element("p", { role: "status" });
  element = element("div", { className: "strip", role: "group", ariaLabel: "The hardest cards" });

  /** @param {LayoutSession} session */
  show(session) {
    const { review, judged, trial } = session;
    if (!review) return;
    const tiles = review.strip.map((reviewed) => {
      const { id, name, picture, findings } =
        (trial ?? judged).strip.find((each) => each.id === reviewed.id) ?? reviewed;
      const made = this.#kept.get([id], () =>
        element(
          "button",
          { type: "button", onclick: () => session.showOn(id) },
          element("img", { alt: "" }),
          element("span", {}),
        ),
      );
      const [image, caption] = made.children;
      if (image.getAttribute("src") !== picture) image.setAttribute("src", picture);
      caption.textContent = reviewed.why || findings[0]?.severity || "";
      Object.assign(made, {
        className: findings[0]?.severity ?? "",
        title: findings.map(({ words }) => words).join("\n") || name,
      });
      made.ariaLabel = `${name}: ${caption.textContent}`;
      made.ariaPressed = `${id === judged.showing}`;
      return made;
    });
    const { faces, reviewed, faulty } = review;
    const looked =
      reviewed < faces ? `the first ${reviewed} of ${faces} faces` : `${faces} face${faces === 1 ? "" : "s"}`;
    this.#tally.textContent = faulty ? `Faults on ${faulty} of ${looked}` : `No faults on ${looked}`;
    this.#tally.hidden = trial !== null; // it counts only when the hand lets go
    setChildren(this.element, [...tiles, this.#tally]);
    this.#kept.forgetUnused();
  }
}
