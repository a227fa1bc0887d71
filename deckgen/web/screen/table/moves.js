// What players can do to a table. Each function changes the state that it is given.

import { shuffled } from "../chance.js";

const BESIDE = 8; // mm between a pile and what is taken from it

/** @type {(pile: Pile) => Lying} */
export const top = (pile) => pile.things[pile.things.length - 1];

/** @type {(state: TableState, from: Omit<Pile, "id">) => Pile} */
export function newPile(state, from) {
  const pile = { ...from, id: state.piles.reduce((most, { id }) => Math.max(most, id), 0) + 1 };
  state.piles.push(pile);
  return pile;
}

/** @type {(state: TableState, pile: Pile, index?: number, count?: number) => Lying[]} */
export function takeOut(state, pile, index = -1, count = 1) {
  const taken = pile.things.splice(index, count);
  if (!pile.things.length) state.piles.splice(state.piles.indexOf(pile), 1);
  return taken;
}

/** @type {(state: TableState, pile: Pile) => Pile} */
export function raise(state, pile) {
  state.piles = [...state.piles.filter((other) => other !== pile), pile];
  return pile;
}

/** Lays a thing at that place, or else at the nearest free one to its right or below.
 * @param {TableState} state @param {TableFacts} facts @param {Lying} lying @param {{x: number, y: number}} near */
export function layDown(state, { things }, lying, near) {
  const [width, height] = things[lying.key].size.map((side) => side + BESIDE);
  const others = state.piles.filter((pile) => !isGround(things[top(pile).key]));
  for (let place = 0; ; place++) {
    const [x, y] = [near.x + (place % 6) * width, near.y + Math.floor(place / 6) * height];
    const isTaken = others.some((pile) => {
      const [across, down] = things[top(pile).key].size;
      return 2 * Math.abs(pile.x - x) < width + across && 2 * Math.abs(pile.y - y) < height + down;
    });
    if (!isTaken) return newPile(state, { name: "", x, y, angle: 0, things: [lying] });
  }
}

/** @type {(state: TableState, pile: Pile, onto: Pile) => Pile} */
export function stack(state, pile, onto) {
  onto.things = [...onto.things, ...takeOut(state, pile, 0, pile.things.length)];
  return onto;
}

/** @param {Pile} pile */
export function shuffle(pile) {
  pile.things = shuffled(pile.things);
}

/** Turns the whole pile over, as a hand would. @param {Pile} pile */
export function flip(pile) {
  pile.things = pile.things.map(({ key, isUp }) => ({ key, isUp: !isUp })).reverse();
}

/** One at a time, from the player whose turn it is. @param {TableState} state @param {Pile} pile @param {number} each */
export function deal(state, pile, each) {
  const { hands, turn } = state;
  for (let dealt = 0; dealt < each * hands.length && pile.things.length; dealt++) {
    hands[(turn + dealt) % hands.length].push(takeOut(state, pile)[0].key);
  }
}

/** @type {(state: TableState, taken: Lying[]) => void} */
export function putInHand(state, taken) {
  state.hands[state.turn].push(...taken.map(({ key }) => key));
}

/** What others are put on. @param {Thing} thing */
export const isGround = ({ kind }) => kind === "board" || kind === "mat";

/** @type {(one: Thing, other: Thing) => boolean} */
export const canStack = (one, other) =>
  one.kind === other.kind && `${one.size}` === `${other.size}` && !isGround(one) && one.kind !== "standee";
