// Where a dragged edge or middle may come to rest: in line with another, or on a grid.

export const GRID_MM = 0.5;
export const TURNING_STEP = 15; // degrees

/** @type {(length: number) => number} */
export const tidy = (length) => Math.round(length * 100) / 100;

/** For each direction, the edges and middles of the card, its safe area, and the layer's neighbours.
 * @param {LaidOut} laidOut @param {Layer} layer */
export function guidesFor({ layers, safe }, layer) {
  const neighbours = layers.filter((other) => other !== layer && other.parent === layer.parent && other.isDrawn);
  const boxes = [
    [0, 0, ...layer.frame.slice(2)],
    ...(layer.parent === null ? [safe] : []),
    ...neighbours.map(({ box }) => box),
  ];
  return [0, 1].map((axis) => boxes.flatMap((box) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2])));
}

/**
 * How far to move those places, which move together, and the guide that one of them then lies on.
 * @param {number[]} places @param {number} by @param {number[]} guides @param {number} reach
 * @returns {{by: number, guide?: number}}
 */
export function snapped(places, by, guides, reach) {
  const options = guides.flatMap((guide) => places.map((place) => ({ guide, by: guide - place })));
  const [nearest] = options.sort((one, other) => Math.abs(one.by - by) - Math.abs(other.by - by));
  if (nearest && Math.abs(nearest.by - by) <= reach) return nearest;
  if (Math.abs(by) < GRID_MM) return { by: 0 };
  return { by: Math.round((places[0] + by) / GRID_MM) * GRID_MM - places[0] };
}
