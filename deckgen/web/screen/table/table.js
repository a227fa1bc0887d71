// A table that knows no rules: it puts the parts together, and draws them after each change.

import { button, element, Keeper, setChildren } from "/dom.js";
import { Kept } from "../keeping.js";
import { say } from "../site.js";
import { group } from "../widgets.js";
import { actionsFor } from "./actions.js";
import { askForNewGame, listNotes } from "./dialogs.js";
import { allowGestures } from "./gestures.js";
import { Hands } from "./hands.js";
import { History } from "./history.js";
import { raise, top } from "./moves.js";
import { Surface } from "./surface.js";

const ZOOM = 1.4;
const STEP_MM = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Room} room */
export function openTable({ game, main, signal }) {
  const table = new Table(game);
  main.append(table.element);
  addEventListener("keydown", (event) => table.pressed(event), { signal });
  allowGestures(table);
  table.draw();
  const { surface } = table;
  surface.fit(table.state.piles);
  new ResizeObserver(() => surface.isFitted && surface.fit(table.state.piles)).observe(surface.element);
}

export class Table {
  #kept = new Keeper();
  #actions = element("div", { className: "actions", role: "toolbar", ariaLabel: say("actions") });
  #hint = element("p", {}, say("table_hint"));
  #news = element("p", { className: "news", role: "status" });
  /** @type {number | undefined} */ selected; // a pile's id
  /** @type {number | undefined} */ held; // the place of a thing in the hand

  /** @param {SiteGame} game */
  constructor(game) {
    this.facts = game.table;
    this.history = new History(game);
    /** @type {Kept<Record<string, {deck: string, id: string, name: string, note: string}>>} */
    this.notes = new Kept(game, "notes", {});
    this.surface = new Surface(this.facts);
    this.hands = new Hands(this);
    this.undo = button(say("undo"), () => this.#go(-1));
    this.redo = button(say("redo"), () => this.#go(1));
    const notes = button(say("notes"), () => listNotes(this));
    const newGame = button(say("new_game"), () => askForNewGame(this));
    const zooms = [
      button("+", () => this.surface.zoom(ZOOM), { ariaLabel: say("zoom_in") }),
      button("−", () => this.surface.zoom(1 / ZOOM), { ariaLabel: say("zoom_out") }),
      button(say("fit"), () => this.surface.fit(this.state.piles)),
    ];
    const bar = group("table-bar", this.undo, this.redo, notes, newGame);
    const view = group("view", this.surface.element, group("zooms", ...zooms), this.#news);
    this.element = group("play-table", bar, view, this.#actions, this.hands.element);
    this.element.addEventListener("click", ({ target }) => this.#selectAt(target));
    this.element.addEventListener("dblclick", ({ target }) => this.#selectAt(target) && this.#run("l"));
    this.surface.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible") && this.#selectAt(target)) this.#reveal();
    });
  }

  get state() {
    return this.history.state;
  }

  get pile() {
    return this.state.piles.find(({ id }) => id === this.selected);
  }

  /** @param {Pile} pile */
  thingOn(pile) {
    return this.facts.things[top(pile).key];
  }

  /** @param {number} [pile] @param {number} [held] */
  select(pile, held) {
    this.selected = pile;
    this.held = held;
    this.#news.textContent = "";
    this.draw();
  }

  /** Makes it the next step. @param {TableState} state @param {Pile} [selected] */
  accept(state, selected) {
    this.history.add(state);
    this.select(selected?.id);
  }

  /** @param {(state: TableState) => Pile | undefined} change gives the pile to select */
  change(change) {
    const state = structuredClone(this.state);
    this.accept(state, change(state));
    this.#reveal();
  }

  /** @param {(state: TableState, pile: Pile) => Pile | void} change may give another pile to select */
  changePile(change) {
    this.change((state) => {
      const [pile] = state.piles.filter(({ id }) => id === this.selected);
      return change(state, pile) ?? (pile.things.length ? pile : undefined);
    });
  }

  /** @param {string} label */
  announce(label) {
    this.#news.textContent = say(label);
  }

  draw() {
    const { history } = this;
    this.surface.show(this.state.piles, this.selected, this.notes.value);
    this.hands.show();
    const buttons = actionsFor(this).map(({ label, key }) =>
      this.#kept.get([label], () => {
        const title = `${say(label)} (${key.toUpperCase()})`;
        return button(say(label), () => this.#run(key), { title, ariaKeyShortcuts: key });
      }),
    );
    setChildren(this.#actions, buttons.length ? buttons : [this.#hint]);
    this.#kept.forgetUnused();
    this.undo.ariaDisabled = `${history.at === 0}`;
    this.redo.ariaDisabled = `${history.at === history.states.length - 1}`;
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const key = event.key.toLowerCase();
    const [across, down] = (ARROWS[event.key] ?? [0, 0]).map((way) => way * (event.shiftKey ? 1 : STEP_MM));
    if (document.querySelector("dialog") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      this.#go(key === "z" && !event.shiftKey ? -1 : 1);
    } else if (this.pile && (across || down)) {
      this.changePile((state, pile) => Object.assign(raise(state, pile), { x: pile.x + across, y: pile.y + down }));
    } else if (key === "escape") this.select();
    else if (!this.#run(key)) return;
    event.preventDefault();
  }

  /** @param {string} key */
  #run(key) {
    const action = actionsFor(this).find((each) => each.key === key);
    action?.run();
    return Boolean(action);
  }

  /** @param {number} steps */
  #go(steps) {
    this.history.go(this.history.at + steps);
    this.select();
  }

  #reveal() {
    if (this.pile) this.surface.reveal(this.pile);
  }

  /** Says whether it was a pile, or a thing in the hand. @param {EventTarget | null} target */
  #selectAt(target) {
    const { pile, held } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (pile) this.select(Number(pile));
    else if (held) this.select(undefined, Number(held));
    else if (target === this.surface.element) this.select();
    return Boolean(pile || held);
  }
}
