// The blocks on the screen. One that is selected is held, and nothing falls until it is let go.

import { dropped, TOLERANCE } from "./dropping.js";
import { firstToFall } from "./falling.js";

/** @typedef {{blocks: Placed[], selected: number | null}} Stood */
/** @typedef {{blocks: Placed[], way: number}} Fall */

/** @type {(one: Solid, other: Solid) => boolean} */
export const isSamePiece = (one, other) => one.shape === other.shape && one.colour === other.colour;

/** @implements {Workbench} */
export class Building {
  /** @type {Placed[]} */ blocks = [];
  /** @type {number | null} */ selected = null;
  /** @type {Stood | null} */ trial = null; // what a drag would give if it ended now

  /** @param {TowerFacts} facts @param {(falls: Fall[]) => void} changed */
  constructor(facts, changed) {
    this.facts = facts;
    this.measures = facts.measures;
    this.changed = changed;
  }

  get judged() {
    return this.asDrawn(this.blocks);
  }

  /** @param {Placed[]} blocks */
  asDrawn(blocks) {
    const { sorts, pool } = this.facts;
    const bodies = blocks.map(({ sort, x, y }) => {
      const can = Object.keys(sort.next).filter((way) => sorts[sort.next[way]] !== sort);
      return { ...sort, box: /** @type {Rect} */ ([x, y, sort.box[2], sort.box[3]]), can };
    });
    const tray = pool.map(([number, count]) => {
      const taken = blocks.filter(({ sort }) => isSamePiece(sort, sorts[number]));
      return { ...sorts[number], left: count - taken.length };
    });
    return { bodies, tray };
  }

  /** The blocks that would fall if the one in hand were let go. */
  get wobbling() {
    return firstToFall(this.blocks, this.measures.slack)?.load ?? [];
  }

  /** @param {Change} change */
  attempt(change) {
    this.trial = this.#after(change);
    this.changed([]);
  }

  /** The end of a drag lets go. @param {() => Change | undefined} ask */
  change(ask) {
    const change = ask();
    const wasDragged = this.trial !== null;
    this.trial = null;
    if (change) Object.assign(this, this.#after(change));
    if (wasDragged || this.selected === null) this.letGo();
    else this.changed([]);
  }

  /** Says whether anything fell. What did goes back to the tray. */
  letGo() {
    const { slack } = this.measures;
    /** @type {Fall[]} */
    const falls = [];
    for (let fall = firstToFall(this.blocks, slack); fall; fall = firstToFall(this.blocks, slack)) {
      const { load, way } = fall;
      falls.push({ blocks: load.map((index) => this.blocks[index]), way });
      const standing = this.blocks.filter((_, index) => !load.includes(index));
      this.blocks = dropped(standing, slack);
      this.selected = null;
    }
    this.changed(falls);
    return falls.length > 0;
  }

  /** @param {Change} change @returns {Stood} */
  #after(change) {
    const { sorts, pool, measures } = this.facts;
    const others = this.blocks.filter((_, index) => index !== change.block);
    if (change.do === "remove") return { blocks: dropped(others, measures.slack), selected: null };
    const own = this.blocks[change.block ?? -1];
    const [fromPool] = pool
      .map(([n]) => sorts[n])
      .filter((s) => s.shape === change.shape && s.colour === change.colour);
    const sort = own ? (sorts[own.sort.next[change.do]] ?? own.sort) : fromPool;
    const height = change.height ?? heightFor(change.do, own, others);
    const under = others.filter(({ y }) => y < height);
    const order = [...under, { sort, x: change.x ?? own.x }, ...others.filter(({ y }) => y >= height)];
    return { blocks: dropped(order, measures.slack), selected: under.length };
  }
}

/** A block goes on those that start below this. @param {string} action @param {Placed} own @param {Placed[]} others */
function heightFor(action, own, others) {
  const inLine = others.filter(({ sort, x }) => x < own.x + own.sort.box[2] && own.x < x + sort.box[2]);
  const [above, below] = [inLine.filter(({ y }) => y > own.y), inLine.filter(({ y }) => y < own.y)];
  if (action === "raise" && above.length) return Math.min(...above.map(({ y }) => y)) + TOLERANCE;
  if (action === "lower" && below.length) return Math.max(...below.map(({ y }) => y));
  return own.y + own.sort.centre[1];
}
