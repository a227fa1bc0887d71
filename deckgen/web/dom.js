// Words from the spec only ever become text nodes, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string | false | null | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(words: string, onclick: () => void, properties?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const button = (words, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, words);

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

/** One that failed to load, as when deckgen had stopped, is asked for again. @type {(image: HTMLImageElement, name: string) => void} */
export function showPicture(image, name) {
  const isBroken = image.complete && !image.naturalWidth;
  if (isBroken || image.getAttribute("src") !== `/picture/${name}`) image.src = `/picture/${name}`;
}

/**
 * Leaves alone the children that stay, so that they keep the focus and nothing scrolls.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  const focused = document.activeElement;
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  const canBeFocused = focused instanceof HTMLElement || focused instanceof SVGElement;
  if (canBeFocused && focused !== document.activeElement && focused.isConnected) focused.focus({ preventScroll: true });
}

/** Elements by key, kept from one drawing to the next. */
export class Keeper {
  /** @type {Map<string, Element>} */ #earlier = new Map();
  /** @type {Map<string, Element>} */ #used = new Map();

  /**
   * @template {Element} Kind
   * @param {unknown[]} key
   * @param {() => Kind} make
   */
  get(key, make) {
    const name = JSON.stringify(key);
    const found = /** @type {Kind} */ (this.#earlier.get(name) ?? make());
    this.#used.set(name, found);
    return found;
  }

  forgetUnused() {
    [this.#earlier, this.#used] = [this.#used, new Map()];
  }
}
