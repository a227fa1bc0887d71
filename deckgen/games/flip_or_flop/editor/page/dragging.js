// Mouse, pen and touch: a block is taken from the tray or the table, and tried wherever it is held.

import { followDrag } from "/pointer.js";
import { onGrid, snapped } from "./snapping.js";

/** @import { Stage } from "./stage.js" */

const SNAP_REACH = 9;

/** @param {Workbench} session @param {Stage} stage @param {HTMLElement} area holds both the stage and the tray */
export function allowDragging(session, stage, area) {
  area.addEventListener("pointerdown", (down) => {
    const source = down.target instanceof Element && down.target.closest("[data-block], [data-piece]");
    if (!(source instanceof SVGElement || source instanceof HTMLElement)) return;
    const { bodies, tray } = session.judged;
    const index = source.dataset.block === undefined ? undefined : Number(source.dataset.block);
    const solid = index === undefined ? tray[Number(source.dataset.piece)] : bodies[index];
    if (!solid || source.ariaDisabled === "true") return;

    const [left, bottom, width, height] = solid.box;
    const start = stage.locate(down);
    const grip = index === undefined ? [width / 2, height / 2] : [start.x - left, start.y - bottom];
    const others = bodies.filter((_, own) => own !== index);

    /** Off the table, a block goes back to the tray. @type {(event: PointerEvent) => Change | undefined} */
    const changeAt = (event) => {
      const { x, y, pixel, isOver } = stage.locate(event);
      const [free, middle] = [x - grip[0], y - grip[1] + height / 2];
      stage.hold(isOver ? solid : undefined, free, y - grip[1]);
      if (!isOver) return index === undefined ? undefined : { do: "remove", block: index };
      const { measures } = session;
      const isFine = event.shiftKey || event.altKey;
      const place = isFine ? onGrid(free, measures.fine) : snapped(free, width, others, measures, SNAP_REACH * pixel);
      const what =
        index === undefined ? { do: "add", shape: solid.shape, colour: solid.colour } : { do: "move", block: index };
      return { ...what, x: place, height: Math.max(middle, height / 2) };
    };

    /** @param {PointerEvent} event */
    const move = (event) => {
      const change = changeAt(event);
      if (change) session.attempt(change);
    };
    followDrag(down, area, move, (event) => {
      const change = event && changeAt(event);
      stage.hold();
      session.change(() => change);
    });
  });
}
