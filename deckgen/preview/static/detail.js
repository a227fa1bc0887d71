// The dialog that shows one card with its other faces, or one page large.

import { button, byId, element, Keeper, setChildren, showPicture } from "/dom.js";
import { openEditor } from "./editors.js";
import { findingRows } from "./findings.js";
import { rowTable } from "./rows.js";
import { findCard, state } from "./server.js";

const dialog = byId("detail", HTMLDialogElement);
const kept = new Keeper();

/** @typedef {{game: string, pages: "sheets" | "booklet", index: number}} ShownPage */
/** @typedef {{game: string, card: string} | ShownPage} Shown */

/** @type {Shown | null} */
let shown = null;
/** Of the shown card's game, when it was last drawn. @type {string[]} */
let earlierIds = [];

/** @type {(game: string, card: string) => void} */
export const openCard = (game, card) => open({ game, card });

/** @type {(game: string, pages: "sheets" | "booklet", index: number) => void} */
export const openPage = (game, pages, index) => open({ game, pages, index });

export function refreshDetail() {
  if (!dialog.open) return;
  if (shown && "card" in shown) shown = { ...shown, card: presentId(shown.game, shown.card) };
  draw();
}

/** @param {string} gameKey */
const idsIn = (gameKey) =>
  state.games.find((game) => game.key === gameKey)?.groups.flatMap((group) => group.cards.map((card) => card.id)) ?? [];

/** A row's id may come from its name, so a new id in the place of one that has gone is the same card. @type {(gameKey: string, id: string) => string} */
function presentId(gameKey, id) {
  const ids = idsIn(gameKey);
  const inItsPlace = ids[earlierIds.indexOf(id)];
  return !ids.includes(id) && inItsPlace && !earlierIds.includes(inItsPlace) ? inItsPlace : id;
}

/** @param {Shown} what */
function open(what) {
  shown = what;
  draw();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

function draw() {
  const parts = shown && ("card" in shown ? cardParts(shown.game, shown.card) : pageParts(shown));
  if (!parts) return dialog.close();
  earlierIds = shown ? idsIn(shown.game) : [];
  dialog.classList.toggle("large", shown !== null && "pages" in shown);
  setChildren(byId("detail-actions", HTMLElement), parts.actions);
  setChildren(byId("detail-body", HTMLElement), parts.pictures);
  byId("detail-findings", HTMLElement).replaceChildren(...findingRows(state.stale ? state.findings : parts.findings));
  kept.forgetUnused();
}

/** @type {(alt: string, name: string) => HTMLImageElement} */
function picture(alt, name) {
  const image = kept.get([alt], () => element("img", { alt }));
  showPicture(image, name);
  return image;
}

/** @param {string} gameKey @param {string} cardId */
function cardParts(gameKey, cardId) {
  const [game, card] = findCard(gameKey, cardId) ?? [];
  if (!game || !card) return undefined;
  const sides = kept.get(["sides"], () => element("div", { className: "sides" }));
  /** @type {Side[]} */
  const shownSides = game.isMirrored ? ["front", "back", "mirrored"] : ["front", "back"];
  const faces = shownSides.map((side) => picture(side, card[side]));
  for (const face of faces) face.style.aspectRatio = game.shape;
  setChildren(sides, faces);

  /** @type {(words: string, start?: Partial<EditorStart>) => HTMLButtonElement} */
  const action = (words, start) =>
    kept.get([words, gameKey, cardId], () =>
      button(words, () => {
        dialog.close();
        openEditor({ game: gameKey, cardId, ...start });
      }),
    );
  /** @param {string} side */
  const layoutOf = (side) => ({ game: "layout", cardId: `${gameKey}/${side}/`, showing: cardId });
  const own = [action("Edit"), action("Copy", { action: "copy" }), action("Delete", { action: "delete" })];
  const back = game.hasOwnBack ? [action("Lay out the back", layoutOf("back"))] : [];
  const row = game.hasRows ? [kept.get([card.row], () => rowTable(card))] : [];
  return {
    actions: [...(card.isEditable ? own : []), action("Edit layout", layoutOf("front")), ...back],
    pictures: [sides, ...(card.steps ? [picture("More about this card", card.steps)] : row)],
    findings: state.findings.filter((own) => own.shownOn.some(([key, id]) => key === gameKey && id === cardId)),
  };
}

/** @param {ShownPage} page */
function pageParts(page) {
  const names = state.games.find((game) => game.key === page.game)?.[page.pages] ?? [];
  if (!names[page.index]) return undefined;

  /** @type {(words: string, step: number) => HTMLButtonElement} */
  const turning = (words, step) => {
    const made = kept.get([words], () => button(words, () => {}));
    made.onclick = () => open({ ...page, index: (page.index + step + names.length) % names.length });
    return made;
  };
  const actions = [turning("Previous", -1), turning("Next", 1)];
  return { actions, pictures: [picture("The page", names[page.index])], findings: [] };
}
