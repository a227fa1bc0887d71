// What can be done with the pile, or the thing in the hand, that is selected.

import { askForPile, askToDeal, lookAt, search } from "./dialogs.js";
import { canStack, flip, isGround, layDown, putInHand, shuffle, stack, takeOut, top } from "./moves.js";

/** @import { Table } from "./table.js" */

/** @typedef {{label: string, key: string, run: () => void}} Action */

/** @type {(label: string, key: string, isPossible: unknown, run: () => void) => Action[]} */
const action = (label, key, isPossible, run) => (isPossible ? [{ label, key, run }] : []);

/** @param {Table} table @returns {Action[]} */
export function actionsFor(table) {
  if (table.held !== undefined) return fromHand(table, table.held);
  return table.pile ? onPile(table, table.pile) : [];
}

/** @type {(table: Table, thing: Thing, lift: (state: TableState) => Pile) => Action[]} */
function putOn(table, thing, lift) {
  const piles = table.state.piles.filter((other) => other !== table.pile && canStack(thing, table.thingOn(other)));
  /** @param {number} id */
  const chosen = (id) =>
    table.change((state) => {
      const [onto] = state.piles.filter((pile) => pile.id === id);
      const pile = lift(state);
      if (table.held !== undefined) top(pile).isUp = top(onto).isUp;
      return stack(state, pile, onto);
    });
  return action("put_on", "p", piles.length, () => askForPile(table, piles, chosen));
}

/** @param {Table} table @param {Pile} pile */
function onPile(table, pile) {
  const thing = table.thingOn(pile);
  const isMany = pile.things.length > 1;
  /** @type {(change: (state: TableState, own: Pile) => Pile | void) => () => void} */
  const doing = (change) => () => table.changePile(change);
  const draw = doing((state, own) => putInHand(state, takeOut(state, own)));
  const turnUp = doing((state, own) => layDown(state, table.facts, { ...takeOut(state, own)[0], isUp: true }, own));
  const turnOver = doing((_, own) => flip(own));
  const turn = doing((_, own) => void Object.assign(own, { angle: (own.angle + thing.turn) % 360 }));
  const mix = () => [table.changePile((_, own) => shuffle(own)), table.announce("shuffled")];
  return [
    ...action("shuffle", "s", isMany, mix),
    ...action("deal", "e", isMany, () => askToDeal(table, pile)),
    ...action("draw", "d", !isGround(thing), draw),
    ...action("turn_up", "u", isMany, turnUp),
    ...action("flip", "f", thing.back, turnOver),
    ...action("turn", "t", true, turn),
    ...action("search", "/", isMany, () => search(table, pile)),
    ...putOn(table, thing, (state) => state.piles.filter(({ id }) => id === pile.id)[0]),
    ...action("look", "l", top(pile).isUp, () => lookAt(table, top(pile).key)),
  ];
}

/** @param {Table} table @param {number} index */
function fromHand(table, index) {
  const key = table.state.hands[table.state.turn][index];
  const thing = table.facts.things[key];
  /** @type {(isUp: boolean) => (state: TableState) => Pile} */
  const play = (isUp) => (state) => {
    state.hands[state.turn].splice(index, 1);
    return layDown(state, table.facts, { key, isUp }, table.surface.locate(table.surface.middle));
  };
  return [
    ...action("play_up", "u", true, () => table.change(play(true))),
    ...action("play_down", "f", thing.back, () => table.change(play(false))),
    ...putOn(table, thing, play(true)),
    ...action("look", "l", true, () => lookAt(table, key)),
  ];
}
