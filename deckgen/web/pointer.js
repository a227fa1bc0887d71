// One drag, by mouse, pen or touch.

const SLOP = 5; // pixels that a tap may wander

/**
 * Follows a pointer from where it went down. A tap calls neither function.
 * @param {PointerEvent} down
 * @param {HTMLElement} area stays in the page throughout, though what is dragged may be drawn afresh
 * @param {(event: PointerEvent) => void} move
 * @param {(event?: PointerEvent) => void} finish is given no event if the drag was called off
 * @returns {() => void} calls it off
 */
export function followDrag(down, area, move, finish) {
  if (down.button !== 0 || !down.isPrimary) return () => {};
  const ended = new AbortController();
  const { signal } = ended;
  let hasMoved = false;

  /** @param {PointerEvent} [event] */
  const end = (event) => {
    if (hasMoved && !signal.aborted) finish(event);
    ended.abort();
  };

  /** @type {(kind: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) => void} */
  const on = (kind, handle) =>
    addEventListener(kind, (event) => event.pointerId === down.pointerId && handle(event), { signal });

  on("pointermove", (event) => {
    if (!hasMoved && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP) return;
    if (!hasMoved) area.setPointerCapture(down.pointerId);
    hasMoved = true;
    move(event);
  });
  // Or the browser would take a quick drag for a fling, and spend the next tap on stopping it.
  const keepFromBrowser = (/** @type {Event} */ event) => hasMoved && event.cancelable && event.preventDefault();
  down.target?.addEventListener("touchmove", keepFromBrowser, { passive: false, signal });
  on("pointerup", end);
  on("pointercancel", () => end());
  addEventListener("blur", () => end(), { signal });
  area.addEventListener("close", () => end(), { signal });

  /** Esc puts it back. No other key acts, since it could change what is in hand. @param {KeyboardEvent} event */
  const pressed = (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") end();
  };
  addEventListener("keydown", pressed, { capture: true, signal });
  return () => end();
}

/** @type {(event: MouseEvent, part: Element) => boolean} */
export function isOver({ clientX, clientY }, part) {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/** The first click of a double one may have put another button under the pointer. @param {MouseEvent} event */
export function ignoreSecondClick(event) {
  const isTap = event instanceof PointerEvent && event.pointerType === "touch";
  if (event.detail > 1 && !isTap) event.stopPropagation();
}
