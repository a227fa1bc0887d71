// Moving, resizing and turning a layer, by mouse, pen or touch.

import { followDrag } from "/pointer.js";
import { tiltOf } from "./canvas.js";
import { GRID_MM, guidesFor, snapped, TURNING_STEP, tidy } from "./snapping.js";

/** @import { Canvas } from "./canvas.js" */
/** @import { LayoutSession } from "./session.js" */

const SNAP_REACH = 6; // pixels

/** @param {LayoutSession} session @param {Canvas} canvas @param {HTMLElement} area */
export function allowDragging(session, canvas, area) {
  canvas.element.addEventListener("pointerdown", (down) => {
    if (!(down.target instanceof SVGElement) || !down.isPrimary) return;
    const { handle, index: written } = down.target.dataset;
    const index = handle ? session.selected : written ? Number(written) : null;
    const wasSelected = index === session.selected;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    session.select(index);
    const { layer } = session;
    // What fills the card moves only once it is selected, since a press that misses something else lands on it.
    if (index === null || !layer || layer.isFixed || (!wasSelected && !("box" in layer.values))) return;

    const toFrame = canvas.frame.getScreenCTM()?.inverse();
    /** @param {PointerEvent} event */
    const locate = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(toFrame);
    const start = locate(down);
    const guides = guidesFor(session.judged, layer);

    /** @param {PointerEvent} event */
    const valuesAt = (event) => {
      const isFree = event.shiftKey || event.altKey;
      const now = locate(event);
      const reach = isFree ? null : SNAP_REACH * canvas.pixel;
      const sides = handle?.split(" ").map(Number);
      canvas.held =
        handle === "turn"
          ? { box: layer.box, turn: turned(layer, start, now, isFree), guides: [] }
          : { ...reshaped(layer, [now.x - start.x, now.y - start.y], sides, guides, reach), turn: layer.values.turn };
      session.changed();
      if (handle === "turn") return { turn: canvas.held.turn || (layer.own.includes("turn") ? null : 0) };
      return `${canvas.held.box}` === `${layer.box}` ? {} : { box: canvas.held.box };
    };

    /** @param {PointerEvent} event */
    const move = (event) => session.attempt({ do: "set", layers: [index], values: valuesAt(event) });
    followDrag(down, area, move, (event) => {
      const values = event ? valuesAt(event) : {};
      const { held } = canvas;
      session.set(index, () => values);
      session.run(async () => {
        if (canvas.held === held) canvas.held = null;
      });
    });
  });
}

/** @param {Layer} layer @param {DOMPoint} from @param {DOMPoint} to @param {boolean} isFree */
function turned({ box: [x, y, width, height], values }, from, to, isFree) {
  const [before, after] = [from, to].map((point) => Math.atan2(point.y - y - height / 2, point.x - x - width / 2));
  const step = isFree ? 1 : TURNING_STEP;
  const angle = Math.round((Number(values.turn ?? 0) + ((after - before) * 180) / Math.PI) / step) * step;
  return ((((angle + 179) % 360) + 360) % 360) - 179;
}

/**
 * Moves the whole box, or with `sides` those of its edges.
 * @param {Layer} layer @param {number[]} by @param {number[] | undefined} sides @param {number[][]} guides
 * @param {number | null} reach within which it snaps, unless it is to be free
 */
function reshaped({ box, values }, by, sides, guides, reach) {
  const tilt = new DOMMatrix().rotate(sides ? tiltOf(values.turn) : 0);
  const along = new DOMPoint(...by).matrixTransform(tilt.inverse());
  const changes = [along.x, along.y].map((wanted, axis) => {
    const [start, length, side] = [box[axis], box[axis + 2], sides?.[axis]];
    if (side === 0) return { shift: 0, growth: 0 };
    const places = (side ? [(side + 1) / 2] : [0, 0.5, 1]).map((share) => start + share * length);
    const free = { by: Math.round(wanted * 10) / 10, guide: undefined };
    const { by, guide } = reach === null ? free : snapped(places, wanted, tilt.isIdentity ? guides[axis] : [], reach);
    const growth = side ? Math.max(side * by, Math.min(GRID_MM, length) - length) : 0;
    return { shift: side ? (side * growth) / 2 : by, growth, guide };
  });
  const shift = new DOMPoint(changes[0].shift, changes[1].shift).matrixTransform(tilt);
  const corner = [shift.x, shift.y].map((moved, axis) => box[axis] + moved - changes[axis].growth / 2);
  const size = changes.map(({ growth }, axis) => box[axis + 2] + growth);
  return { box: /** @type {Rect} */ ([...corner, ...size].map(tidy)), guides: changes.map(({ guide }) => guide) };
}
