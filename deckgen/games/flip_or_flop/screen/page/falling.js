// Whether a tower stands, and what falls first if not. The tests hold this to deckgen's physics/statics.py.

import { contactsUnder, TOLERANCE } from "./dropping.js";

/** @import { Contact } from "./dropping.js" */

const NOTHING = 1e-9;

/** Whether unknowns that are not negative can meet every row, whose last number is its sum, and is not negative either.
 * It is the first phase of the simplex method, with Bland's rule. @param {number[][]} rows */
function isFeasible(rows) {
  const last = rows[0].length - 1;
  const basis = rows.map((_, row) => last + row);
  const lacking = rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0));
  for (let step = 0; step < 50 * (last + rows.length) && lacking[last] > 100 * NOTHING; step++) {
    const column = lacking.findIndex((gain, n) => n < last && gain > NOTHING && rows.some((row) => row[n] > NOTHING));
    if (column < 0) break;
    const limits = rows.map((row) => (row[column] > NOTHING ? row[last] / row[column] : Infinity));
    const least = Math.min(...limits);
    const leaving = basis.indexOf(Math.min(...basis.filter((_, row) => limits[row] <= least + NOTHING ** 1.5)));
    const pivot = rows[leaving].map((value) => value / rows[leaving][column]);
    for (const row of [...rows, lacking]) {
      const times = row[column];
      for (let n = 0; n <= last; n++) row[n] -= times * pivot[n];
    }
    rows[leaving] = pivot;
    basis[leaving] = column;
  }
  return lacking[last] <= 100 * NOTHING;
}

/** @param {Placed} block */
const centreOf = ({ sort, x }) => x + sort.centre[0];

/** Whether upward forces can balance these blocks, with all others fixed.
 * @param {Placed[]} blocks @param {Contact[][]} contacts @param {number[]} part */
function balances(blocks, contacts, part) {
  const pushes = part.flatMap((upper) =>
    contacts[upper].flatMap(({ lower, left, right }) =>
      [left - TOLERANCE, right + TOLERANCE].map((x) => ({ lower, upper, x })),
    ),
  );
  const lightest = Math.min(...part.map((index) => blocks[index].sort.weight));
  const rows = part.flatMap((index) => {
    const forces = pushes.map(({ lower, upper }) => Number(upper === index) - Number(lower === index));
    const moments = pushes.map(({ x }, n) => forces[n] * (x - centreOf(blocks[index])));
    return [
      [...forces, blocks[index].sort.weight / lightest],
      [...moments, 0],
    ];
  });
  return isFeasible(rows);
}

/** The fewest blocks that go over together, and to which side. @param {Placed[]} blocks @param {number} slack */
export function firstToFall(blocks, slack) {
  const contacts = contactsUnder(blocks, slack);
  const all = blocks.map((_, index) => index);
  if (!all.length || balances(blocks, contacts, all)) return null;
  const loads = all.map((base) => {
    const load = new Set([base]);
    for (const under of load) {
      for (const upper of all) if (contacts[upper].some(({ lower }) => lower === under)) load.add(upper);
    }
    return [...load];
  });
  loads.sort((one, other) => one.length - other.length);
  // Blocks that share a load fail only together, and then what they share goes first.
  const load = loads.find((part) => !balances(blocks, contacts, part)) ?? [all.length - 1];
  /** @type {(values: number[]) => number} */
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const footing = contacts[load[0]].flatMap(({ left, right }) => [left, right]);
  const lean = mean(load.map((n) => centreOf(blocks[n]))) - mean(footing.length ? footing : blocks.map(centreOf));
  return { load, way: lean < 0 ? -1 : 1 };
}
