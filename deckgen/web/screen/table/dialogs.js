// What takes more than one press: dealing, searching, stacking, notes, and a new game.

import { button, element } from "/dom.js";
import { saveTable } from "../keeping.js";
import { say } from "../site.js";
import { choice, face, group, line, numbers, showDialog } from "../widgets.js";
import { deal, layDown, putInHand, takeOut } from "./moves.js";
import { pileName } from "./surface.js";

/** @import { Table } from "./table.js" */

const MOST_PLAYERS = 12;

/** @param {Table} table @param {Pile} pile */
export function askToDeal(table, pile) {
  const each = element("input", { type: "number", min: "1", max: `${pile.things.length}`, required: true });
  each.value = `${Math.max(1, Math.min(5, Math.floor(pile.things.length / table.state.hands.length)))}`;
  const submit = element("button", { className: "main" }, say("deal"));
  const label = element("label", {}, `${say("deal_each")} `, each);
  const form = element("form", { method: "dialog", className: "answers" }, label, submit);
  form.onsubmit = () => table.changePile((state, own) => deal(state, own, each.valueAsNumber));
  showDialog(say("deal"), form);
  each.select();
}

/** It lists things by name, and so does not give away their order. @param {Table} table @param {Pile} pile */
export function search(table, pile) {
  const { facts } = table;
  const keys = [...new Set(pile.things.map(({ key }) => key))];
  keys.sort((one, other) => facts.things[one].name.localeCompare(facts.things[other].name) || one.localeCompare(other));
  const found = keys.map((key) => {
    const thing = facts.things[key];
    /** @type {(label: string, put: (state: TableState, taken: Lying) => Pile | void) => HTMLElement} */
    const taking = (label, put) => {
      const index = pile.things.findLastIndex((lying) => lying.key === key);
      const take = () => [dialog.close(), table.changePile((state, own) => put(state, takeOut(state, own, index)[0]))];
      return button(say(label), take, { ariaLabel: `${say(label)}: ${thing.name}` });
    };
    const toHand = taking("to_hand", (state, taken) => putInHand(state, [taken]));
    const toTable = taking("to_table", (state) => layDown(state, facts, { key, isUp: true }, pile));
    const words = `${thing.name} ${thing.words}`.toLowerCase();
    return { words, entry: group("entry", face(thing, true, { loading: "lazy" }), toHand, toTable) };
  });
  const input = element("input", { type: "search", ariaLabel: say("search"), placeholder: say("search") });
  input.oninput = () => {
    const wanted = input.value.toLowerCase().split(/\s+/);
    for (const { words, entry } of found) entry.hidden = !wanted.every((word) => words.includes(word));
  };
  const dialog = showDialog(pileName(pile, facts), input, group("found", ...found.map(({ entry }) => entry)));
}

/** @param {Table} table @param {Pile[]} piles @param {(id: number) => void} chosen */
export function askForPile(table, piles, chosen) {
  const buttons = piles.map((pile) => button(pileName(pile, table.facts), () => [dialog.close(), chosen(pile.id)]));
  const dialog = showDialog(say("put_on"), group("answers", ...buttons));
}

/** Shows a thing close up, with its note. @param {Table} table @param {string} key */
export function lookAt(table, key) {
  const thing = table.facts.things[key];
  const note = element("textarea", { rows: 3, dir: "auto", value: table.notes.value[key]?.note ?? "" });
  note.oninput = () => {
    const { [key]: _, ...others } = table.notes.value;
    const own = { deck: thing.deck, id: thing.id, name: thing.name, note: note.value };
    table.notes.value = note.value.trim() ? { ...others, [key]: own } : others;
    table.draw();
  };
  showDialog(thing.name, group("close-up", face(thing)), element("label", { className: "note" }, say("note"), note));
}

/** @param {Table} table */
export function listNotes(table) {
  const notes = Object.values(table.notes.value);
  const rows = [["deck", "id", "name", "note"], ...notes.map(({ deck, id, name, note }) => [deck, id, name, note])];
  const save = button(say("save_table"), () => saveTable("notes.csv", rows), { className: "main" });
  const lines = notes.map(({ name, note }) => line(element("b", {}, `${name}: `), note));
  showDialog(say("notes"), ...(notes.length ? [...lines, save] : [line(say("no_notes"))]));
}

/** @param {Table} table */
export function askForNewGame(table) {
  const settings = { players: table.state.hands.length };
  const most = Math.min(MOST_PLAYERS, Math.max(settings.players, table.facts.players[1]));
  const start = () => {
    dialog.close();
    table.accept({ ...table.history.fresh(), hands: Array.from({ length: settings.players }, () => []) });
    table.surface.fit(table.state.piles);
  };
  const players = choice(settings, "players", say("players"), numbers(1, most));
  const dialog = showDialog(say("new_game"), players, button(say("start"), start, { className: "main" }));
}
