// Whether a tower is identical: the same blocks, the same way round, on the same blocks, within a finger's width.

import { contactsUnder, TABLE, TOLERANCE } from "./dropping.js";

/** @type {(card: TowerCard, facts: TowerFacts) => Placed[]} */
export const towerOn = (card, { sorts }) => card.blocks.map(([sort, x, y]) => ({ sort: sorts[sort], x, y }));

/** @type {(blocks: Placed[], facts: TowerFacts) => Placed[]} */
export const reflected = (blocks, { sorts }) =>
  blocks.map(({ sort, x, y }) => ({ sort: sorts[sort.reflected], x: -x - sort.box[2], y }));

/**
 * Lays the card's tower over the one that was built, where most blocks agree.
 * @param {Placed[]} built @param {Placed[]} wanted @param {TowerFacts} facts
 * @returns {{isRight: boolean, wrong: Placed[], missing: Placed[]}} the missing ones are where they should have been
 */
export function compare(built, wanted, { measures: { slack, finger } }) {
  const [under, wantedUnder] = [built, wanted].map((blocks) => contactsUnder(blocks, slack));
  /** @type {(one: Placed, other: Placed) => boolean} */
  const isLike = (one, other) =>
    one.sort.look === other.sort.look && Math.abs(one.y - other.y) <= 2 * slack + TOLERANCE;
  const fromTheLeft = [...wanted.keys()].sort((one, other) => wanted[one].x - wanted[other].x);
  const builtFromTheLeft = [...built.keys()].sort((one, other) => built[one].x - built[other].x);

  /** The built block for each of the card's, if all lie to the right of their places by that much, and a finger more at most.
   * @param {number} shift */
  const pairsAt = (shift) => {
    const pairs = new Map([[TABLE, TABLE]]);
    const free = new Set(builtFromTheLeft);
    for (const index of fromTheLeft) {
      const twin = [...free].find((n) => {
        const off = built[n].x - wanted[index].x - shift;
        return isLike(built[n], wanted[index]) && -TOLERANCE <= off && off <= finger + TOLERANCE;
      });
      if (twin !== undefined && free.delete(twin)) pairs.set(index, twin);
    }
    return [...pairs].filter(
      ([index, twin]) =>
        index !== TABLE &&
        wantedUnder[index].every(
          ({ lower }) => !pairs.has(lower) || under[twin].some((contact) => contact.lower === pairs.get(lower)),
        ),
    );
  };

  const shifts = new Set(built.flatMap((one) => wanted.filter((its) => isLike(one, its)).map(({ x }) => one.x - x)));
  const [leftOfBuilt, leftOfWanted] = [built[builtFromTheLeft[0]]?.x ?? 0, wanted[fromTheLeft[0]].x];
  const [{ shift, pairs }] = [...shifts, leftOfBuilt - leftOfWanted]
    .map((shift) => ({ shift, pairs: pairsAt(shift) }))
    .sort((one, other) => other.pairs.length - one.pairs.length);
  const wrong = built.filter((_, n) => !pairs.some(([, twin]) => twin === n));
  const missing = wanted.filter((_, n) => !pairs.some(([index]) => index === n));
  const isRight = !wrong.length && !missing.length;
  return { isRight, wrong, missing: missing.map((block) => ({ ...block, x: block.x + shift })) };
}
