// The rules of both games: layouts, tokens, and the end.

import { shuffled } from "/screen/chance.js";

/** @param {HeadFacts} facts @param {boolean} mayTurn @returns {Layout} */
export const anyLayout = ({ squares, heads }, mayTurn) =>
  shuffled(squares.map((_, head) => (heads[head] ? { head, isUpsideDown: mayTurn && Math.random() < 0.5 } : null)));

/** @param {HeadFacts} facts @param {HeadSettings} settings @returns {HeadMatch} */
export function newMatch(facts, settings) {
  return { settings, played: 0, tokens: Array(Math.max(2, settings.players)).fill(0), layout: anyLayout(facts, false) };
}

/** @type {(layout: Layout, heads: number[]) => Layout} */
export const withSwapped = (layout, [one, other]) =>
  layout.map((on) => on && { ...on, head: on.head === one ? other : on.head === other ? one : on.head });

/** @type {(one: Standing | null, other: Standing | null) => boolean} */
export const isSame = (one, other) => one?.head === other?.head && one?.isUpsideDown === other?.isUpsideDown;

/** For each part that can earn a token, whether it is right.
 * @param {Layout} laid @param {Layout} layout @param {HeadFacts} facts @param {boolean} byRows */
export function rightParts(laid, layout, { across }, byRows) {
  const size = byRows ? across : layout.length;
  const parts = layout.flatMap((_, start) => (start % size ? [] : [layout.slice(start, start + size)]));
  return parts.flatMap((part, n) =>
    part.some(Boolean) ? [part.every((on, k) => isSame(on, laid[n * size + k]))] : [],
  );
}

/** @param {HeadMatch} match */
export function isOver({ settings: { players, target, game }, played, tokens }) {
  const haveLedEqually = played % players === 0;
  const haveLedTwice = game === 2 && players > 1 && played >= 2 * players;
  return haveLedEqually && (Math.max(...tokens) >= target || haveLedTwice);
}
