// Where a block's left edge may come to rest: in line with another block, or on the grid.

/** @param {Solid[]} others @param {number} width */
function inLine(others, width) {
  return others.flatMap(({ box: [x, , own] }) => [x, x + own, x - width, x + own - width, x + (own - width) / 2]);
}

/** @type {(x: number, step: number) => number} */
export const onGrid = (x, step) => Math.round(x / step) * step;

/** @type {(places: number[], x: number) => number} */
const nearest = (places, x) => places.reduce((a, b) => (Math.abs(b - x) < Math.abs(a - x) ? b : a), Infinity);

/** The grid starts at the lowest block, so that it suits blocks of any measure. @param {{box: Rect}[]} others */
export function gridOrigin(others) {
  const corners = others.map(({ box: [x, y] }) => ({ x, y }));
  return corners.sort((a, b) => a.y - b.y || a.x - b.x)[0]?.x ?? 0;
}

/**
 * @param {number} x
 * @param {number} width
 * @param {Solid[]} others
 * @param {Steps} measures
 * @param {number} reach within which an edge or a middle wins over the grid
 */
export function snapped(x, width, others, measures, reach) {
  const [aligned, origin] = [nearest(inLine(others, width), x), gridOrigin(others)];
  const step = measures.step / 2;
  return Math.abs(aligned - x) <= Math.min(reach, step / 2 + 1e-9) ? aligned : origin + onGrid(x - origin, step);
}

/** The next such place to the left (-1) or right (1). @param {number} x @param {number} way @param {number} width @param {Solid[]} others @param {Steps} measures */
export function nextStop(x, way, width, others, measures) {
  const [origin, step] = [gridOrigin(others), measures.step / 2];
  const grid = [0, 1].map((n) => origin + onGrid(x - origin, step) + n * way * step);
  return nearest(
    [...inLine(others, width), ...grid].filter((place) => (place - x) * way > measures.fine / 2),
    x,
  );
}
