// Building on the screen, with the editor's stage, tray, dragging and keys.

import { button, element, svg } from "/dom.js";
import { say } from "/screen/site.js";
import { group } from "/screen/widgets.js";
import { addFromTray, COMMANDS, command, commandFor, isPossible } from "../../editor/page/commands.js";
import { allowDragging } from "../../editor/page/dragging.js";
import { solidParts } from "../../editor/page/drawing.js";
import { blockAt, Stage } from "../../editor/page/stage.js";
import { Tray } from "../../editor/page/tray.js";
import { Building } from "./building.js";
import { reflected, towerOn } from "./likeness.js";
import { extentOf } from "./pictures.js";

/** @import { Fall } from "./building.js" */

const TOOLS = COMMANDS.filter(({ name }) => name !== "colour");
/** @type {Record<string, string>} */
const OTHER_WAY = { left: "right", right: "left" };

/** A block goes left when the hand goes right. */
class ReversedStage extends Stage {
  /** @param {PointerEvent} event */
  locate(event) {
    const { x, width } = this.element.viewBox.baseVal;
    const place = super.locate(event);
    return { ...place, x: 2 * x + width - place.x };
  }
}

/** Its blocks are as they look through the goggles. */
export class Bench {
  #news = element("p", { className: "news", role: "status" });

  /** @param {TowerFacts} facts @param {TowerSettings["goggles"]} goggles @param {number} level @param {AbortSignal} signal */
  constructor(facts, goggles, level, signal) {
    const building = new Building(facts, (falls) => this.draw(falls));
    this.building = building;
    this.goggles = goggles;
    const Kind = goggles === "hands" ? ReversedStage : Stage;
    this.stage = new Kind(facts.measures, say("tower"), (name, number) => say("block", { name, number }));
    this.tray = new Tray(
      say("blocks"),
      (name, count) => say("blocks_left", { name, count }),
      (index) => [building.letGo(), addFromTray(building, index)],
    );
    this.tools = TOOLS.map(({ name, words, keys }) => {
      const label = say(`block_${name}`);
      const about = { ariaLabel: label, title: `${label} (${keys[0]})` };
      const hidden = name === "face" && !(name in facts.sorts[0].next);
      return button(keys[0].startsWith("Arrow") ? words : label, () => this.#command(name), { ...about, hidden });
    });
    const tools = group("tools", ...this.tools);
    this.element = group("bench", this.tray.element, group("view", this.stage.element, this.#news), tools);
    this.stage.element.classList.toggle("goggled", goggles !== "none");
    this.stage.element.addEventListener("pointerdown", (event) => this.#take(event));
    this.tray.element.addEventListener("pointerdown", () => building.letGo());
    addEventListener("keydown", (event) => this.#pressed(event), { signal });
    allowDragging(building, this.stage, this.element);
    // There is room for any of the level's towers, so that the table gives away nothing of this one.
    const { cards } = facts.levels.filter(({ number }) => number === level)[0];
    const sizes = cards.map((card) => extentOf(towerOn(card, facts)));
    const [width, height] = [2, 3].map((side) => Math.max(...sizes.map((size) => size[side])));
    this.stage.frame([{ box: [0, 0, width - 2 * facts.measures.module, height - facts.measures.module] }]);
  }

  /** Lets go, and gives the tower as it is with the goggles off. */
  tower() {
    const { building } = this;
    building.letGo();
    return this.goggles === "none" ? building.blocks : reflected(building.blocks, building.facts);
  }

  /** @param {Fall[]} falls */
  draw(falls = []) {
    const { building, stage } = this;
    const { blocks, selected } = building.trial ?? building;
    const { bodies, tray } = building.asDrawn(blocks);
    const faults = (building.trial ? [] : building.wobbling).map((block) => ({ block, words: "" }));
    const hadFocus = stage.element.contains(document.activeElement);
    stage.show({ bodies, verdict: { faults, weakest: null } }, selected);
    if (hadFocus && !building.trial) stage.focus(selected ?? 0);
    if (!building.trial && !bodies.every(({ box }) => this.#isInView(box))) stage.frame(bodies);
    this.tray.show(tray);
    for (const [n, tool] of this.tools.entries()) tool.ariaDisabled = `${!isPossible(building, TOOLS[n].name)}`;
    const names = falls.flatMap((fall) => fall.blocks.map(({ sort }) => sort.name)).join(", ");
    this.#news.textContent = names ? say("fell", { names }) : faults.length ? say("wobbles") : "";
    if (!matchMedia("(prefers-reduced-motion)").matches) for (const fall of falls) this.#topple(fall);
  }

  /** @param {Rect} box */
  #isInView([left, bottom, across, up]) {
    const { x, y, width } = this.stage.element.viewBox.baseVal;
    return x <= left && left + across <= x + width && bottom + up <= -y;
  }

  /** @param {Fall} fall */
  #topple({ blocks, way }) {
    for (const { sort, x, y } of blocks) {
      const [, , width, height] = sort.box;
      /** @type {(across: number, up: number, angle: number) => string} */
      const at = (across, up, angle) =>
        `translate(${x + width / 2 + across}px, ${-up}px) rotate(${angle}deg) translate(${-width / 2}px, ${height / 2}px)`;
      const [reach, middle] = [way * (width + y) * 0.6, y + height / 2];
      const lying = at(reach, height / 2, way * 180);
      const frames = [
        { transform: at(0, middle, 0), easing: "ease-in" },
        { transform: at(reach / 4, middle * 0.95, way * 30), offset: 0.25 },
        { transform: lying, opacity: 1, offset: 0.55 },
        { transform: lying, opacity: 0 },
      ];
      const drawn = svg("g", { class: "fallen", "pointer-events": "none" }, ...solidParts(sort));
      this.stage.element.append(drawn);
      drawn.animate(frames, 1100).onfinish = () => drawn.remove();
    }
  }

  /** Lets go of the block in hand, to take another. Says whether that went well. @param {Event} event */
  #take(event) {
    const { building } = this;
    const index = blockAt(event.target);
    if (index !== building.selected && building.letGo()) {
      event.stopPropagation();
      return false;
    }
    if (index !== building.selected) Object.assign(building, { selected: index }).changed([]);
    return true;
  }

  /** @param {string} name */
  #command(name, isFine = false) {
    command(this.building, (this.goggles === "hands" && OTHER_WAY[name]) || name, isFine);
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const isOnABlock = blockAt(event.target) !== null;
    const own = commandFor(event);
    if (!this.element.isConnected || document.querySelector("dialog") || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") Object.assign(this.building, { selected: null }).letGo();
    else if (isOnABlock && (event.key === "Enter" || event.key === " ")) this.#take(event);
    else if (own && TOOLS.includes(own) && !event.altKey) {
      if (!isOnABlock || this.#take(event)) this.#command(own.name, event.shiftKey);
    } else return;
    event.preventDefault();
  }
}
