// Dragging a card, a pile or the table itself; and zooming, by a wheel or by two fingers.

import { followDrag, isOver } from "/pointer.js";
import { canStack, isGround, newPile, putInHand, raise, stack, takeOut, top } from "./moves.js";

/** @import { Table } from "./table.js" */

const STACKING_REACH = 0.3; // of a thing's width

/** @param {Table} table */
export function allowGestures(table) {
  const { surface, element } = table;
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let callOff = () => {};

  element.addEventListener("pointerdown", (down) => {
    if (down.isPrimary) fingers.clear();
    if (!(down.target instanceof HTMLElement)) return;
    const isOnSurface = surface.element.contains(down.target);
    if (isOnSurface) fingers.set(down.pointerId, down);
    callOff();
    const { pile: id, held } = down.target.closest("button")?.dataset ?? {};
    const pile = table.state.piles.find((each) => `${each.id}` === id);
    const isFixed = pile && isGround(table.thingOn(pile)) && pile !== table.pile;
    if (held || (pile && !isFixed)) callOff = carry(table, down, pile, Number(held));
    else if (isOnSurface) callOff = pan(table, down);
  });

  element.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    const other = [...fingers.values()].find((finger) => finger !== before);
    if (!before) return;
    fingers.set(event.pointerId, event);
    if (!other) return;
    const [was, is] = [before, event].map((at) => Math.hypot(at.clientX - other.clientX, at.clientY - other.clientY));
    if (was) surface.zoom(is / was, other);
  });
  for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(kind, ({ pointerId }) => fingers.delete(pointerId));
  }
  surface.element.addEventListener("wheel", (event) => {
    event.preventDefault();
    surface.zoom(1.002 ** -Math.max(-100, Math.min(100, event.deltaY)), event);
  });
}

/** @param {Table} table @param {PointerEvent} down */
function pan({ surface, element }, down) {
  const { x, y } = surface.view;
  /** @param {PointerEvent} event */
  const move = (event) => surface.look({ x: x + event.clientX - down.clientX, y: y + event.clientY - down.clientY });
  return followDrag(down, element, move, () => {});
}

/**
 * Takes a thing from the hand, the top one of a pile, or by its number the whole pile.
 * @param {Table} table @param {PointerEvent} down @param {Pile | undefined} from @param {number} held
 */
function carry(table, down, from, held) {
  const { surface } = table;
  const state = structuredClone(table.state);
  const start = surface.locate(down);
  const source = state.piles.find(({ id }) => id === from?.id);
  const isWhole = source?.things.length === 1 || (down.target instanceof Element && down.target.matches(".count"));
  const { x, y, angle } = source ?? { ...start, angle: 0 };
  /** @type {() => Lying[]} */
  const takeOne = () =>
    source ? takeOut(state, source) : [{ key: state.hands[state.turn].splice(held, 1)[0], isUp: true }];
  const pile = source && isWhole ? raise(state, source) : newPile(state, { name: "", x, y, angle, things: takeOne() });

  /** @param {PointerEvent} event */
  const move = (event) => {
    const now = surface.locate(event);
    Object.assign(pile, { x: Math.round(x + now.x - start.x), y: Math.round(y + now.y - start.y) });
    surface.show(state.piles, pile.id, table.notes.value);
  };
  return followDrag(down, table.element, move, (event) => {
    const thing = table.thingOn(pile);
    if (event && isOver(event, table.hands.element) && !isGround(thing)) {
      putInHand(state, takeOut(state, pile, 0, pile.things.length));
      return table.accept(state);
    }
    if (!event || !isOver(event, surface.element)) return table.draw();
    const reach = STACKING_REACH * thing.size[0];
    const under = state.piles.findLast(
      (other) =>
        other !== pile &&
        canStack(thing, table.facts.things[top(other).key]) &&
        Math.hypot(other.x - pile.x, other.y - pile.y) < reach,
    );
    table.accept(state, under ? stack(state, pile, under) : pile);
  });
}
