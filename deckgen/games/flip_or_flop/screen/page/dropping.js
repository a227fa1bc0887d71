// Where a block comes to rest, and on what. The tests hold this to deckgen's physics/bodies.py.

export const TOLERANCE = 1e-6;
export const TABLE = -1;

/** @typedef {{lower: number, left: number, right: number}} Contact */

/** @type {(edge: Edge) => number} */
const radiusOf = ([start, end]) => Math.abs(start[0] - end[0]);

/** @type {(edge: Edge) => number} */
const slopeOf = ([start, end]) => (end[1] - start[1]) / (end[0] - start[0]);

/** @type {(edge: Edge, x: number) => number} */
function heightAt(edge, x) {
  const [start, end, centre] = edge;
  if (!centre) return start[1] + slopeOf(edge) * (x - start[0]);
  const rise = Math.sqrt(Math.max(radiusOf(edge) ** 2 - (x - centre[0]) ** 2, 0));
  return start[1] + end[1] > 2 * centre[1] ? centre[1] + rise : centre[1] - rise;
}

/** @type {(edge: Edge, by: Placed) => Edge} */
const moved = (edge, { x, y }) => /** @type {Edge} */ (edge.map((spot) => spot && [spot[0] + x, spot[1] + y]));

/** Where two edges may be nearest, besides at their ends. @type {(one: Edge, other: Edge) => number[]} */
function parallelAt(one, other) {
  if (one[2] && other[2]) {
    const [a, b] = [one[2][0] * radiusOf(other), other[2][0] * radiusOf(one)];
    return [(a + b) / (radiusOf(one) + radiusOf(other)), (a - b) / (radiusOf(other) - radiusOf(one))];
  }
  const [arc, line] = one[2] ? [one, other] : [other, one];
  const reach = (slopeOf(line) * radiusOf(arc)) / Math.hypot(1, slopeOf(line));
  return arc[2] ? [arc[2][0] - reach, arc[2][0] + reach] : [];
}

/** How far the upper block would have to go up to clear each slab that it lies over.
 * @param {Placed} lower @param {Placed} upper @param {number} slack */
function* rises(lower, upper, slack) {
  if (lower.x + slack >= upper.x + upper.sort.box[2] || upper.x + slack >= lower.x + lower.sort.box[2]) return;
  for (const under of lower.sort.slabs) {
    for (const over of upper.sort.slabs) {
      const left = Math.max(lower.x + under[0], upper.x + over[0]);
      const right = Math.min(lower.x + under[1], upper.x + over[1]);
      const least = Math.min(slack + TOLERANCE, (under[1] - under[0]) / 2, (over[1] - over[0]) / 2);
      if (right - left <= Math.max(TOLERANCE, least)) continue;
      const [top, bottom] = [moved(under[3], lower), moved(over[2], upper)];
      // A circle is upright at its sides, where a rounding error in x would be a large one in y.
      const places = [left + 1e-11, right - 1e-11, ...parallelAt(top, bottom).filter((x) => left < x && x < right)];
      yield Math.max(...places.map((x) => heightAt(top, x) - heightAt(bottom, x)));
    }
  }
}

/** Lowers each block in turn onto those before it. @param {{sort: Sort, x: number}[]} blocks @param {number} slack */
export function dropped(blocks, slack) {
  /** @type {Placed[]} */
  const placed = [];
  for (const { sort, x } of blocks) {
    const y = Math.max(0, ...placed.flatMap((lower) => [...rises(lower, { sort, x, y: 0 }, slack)]));
    placed.push({ sort, x, y: Math.round(y * 1e9) / 1e9 });
  }
  return placed;
}

/** The flat faces that each block lies on. @param {Placed[]} blocks @param {number} slack @returns {Contact[][]} */
export function contactsUnder(blocks, slack) {
  const near = slack + TOLERANCE;
  return blocks.map((upper) =>
    upper.sort.soles.flatMap(([from, to, height]) => {
      const [start, end, y] = [upper.x + from, upper.x + to, upper.y + height];
      const onBlocks = blocks.flatMap((under, lower) =>
        (under === upper || rises(under, upper, slack).next().done ? [] : under.sort.tops)
          .filter((top) => Math.abs(under.y + top[2] - y) <= near)
          .map((top) => ({ lower, left: Math.max(start, under.x + top[0]), right: Math.min(end, under.x + top[1]) })),
      );
      const onTable = Math.abs(y) <= near ? [{ lower: TABLE, left: start, right: end }] : [];
      return [...onTable, ...onBlocks.filter(({ left, right }) => right - left > TOLERANCE)];
    }),
  );
}
