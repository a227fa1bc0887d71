// The page's main part: each game's chart and cards, or its pages.

import { button, byId, element, Keeper, setChildren, showPicture } from "/dom.js";
import { chart } from "./chart.js";
import { openCard, openPage } from "./detail.js";
import { drafts } from "./drafts.js";
import { openEditor } from "./editors.js";
import { charts, isAllowed, isFiltered, sortByColumn } from "./rows.js";
import { state } from "./server.js";

/** @typedef {{view: View, search: string, byScore: boolean, onlyFaulty: boolean}} Choices */

const kept = new Keeper();
/** They outlast a search, and so stay unfolded. @type {Map<string, HTMLElement>} */
const chartsByDeck = new Map();

/** @param {Game} game */
function chartsOf(game) {
  const made = chartsByDeck.get(game.key) ?? charts(game);
  chartsByDeck.set(game.key, made);
  return made;
}

/** Without case, accents, or the differences between kinds of apostrophe and of space. @param {string} words */
const plain = (words) =>
  words
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[’‘`´]/g, "'")
    .replace(/\s+/g, " ");

/** @param {Choices} choices */
export function showCards(choices) {
  const { view } = choices;
  const parts = state.games.flatMap((game) => {
    const own = view === "sheets" || view === "booklet" ? pages(game, view) : groups(game, view, choices);
    const isNarrowed = choices.search || choices.onlyFaulty || isFiltered();
    return own.length || (game.newCard && !isNarrowed) ? [heading(game), ...unsavedWork(game), ...own] : [];
  });
  const nothing = kept.get(["nothing"], () => element("p", {}, "No card matches."));
  setChildren(byId("cards", HTMLElement), parts.length || !state.games.length ? parts : [nothing]);
  kept.forgetUnused();
}

/** @param {Game} game */
function heading({ key, title, newCard }) {
  const start = () => openEditor({ game: key, cardId: null });
  return kept.get([key, title, newCard], () =>
    element("div", { className: "game" }, element("h2", {}, title), newCard && button(newCard, start)),
  );
}

/** A button for each draft. Those that were discarded are folded away. @param {Game} game */
function unsavedWork({ key }) {
  /** @param {KeptDraft} draft */
  const isOwn = ({ game, cardId }) => game === key || (game === "layout" && cardId?.startsWith(`${key}/`));
  /** @param {boolean} isDiscarded */
  const buttons = (isDiscarded) =>
    drafts
      .filter((draft) => isOwn(draft) && draft.isDiscarded === isDiscarded)
      .map((draft) => button(draft.title, () => openEditor({ game: draft.game, cardId: draft.cardId, draft })));
  const made = kept.get([key, "drafts", ...drafts.map((draft) => [draft.key, draft.title])], () => {
    const unsaved = buttons(false);
    const discarded = buttons(true);
    return element(
      "div",
      { className: "drafts" },
      unsaved.length > 0 && element("p", {}, element("b", {}, "Unsaved drafts:"), ...unsaved),
      discarded.length > 0 &&
        element("details", {}, element("summary", {}, "Discarded drafts"), element("p", {}, ...discarded)),
    );
  });
  return [made];
}

/** @param {Game} game @param {"sheets" | "booklet"} view */
function pages(game, view) {
  const tiles = game[view].map((name, index) => {
    const image = element("img", { loading: "lazy", alt: `Page ${index + 1}` });
    const onclick = () => openPage(game.key, view, index);
    const tile = kept.get([game.key, view, index], () => element("button", { className: "page", onclick }, image));
    showPicture(tile.querySelector("img") ?? image, name);
    return tile;
  });
  const grid = kept.get([game.key, view], () => element("div", { className: "grid sheets" }));
  setChildren(grid, tiles);
  return tiles.length ? [grid] : [];
}

/** @param {Game} game @param {Side} side @param {Choices} choices */
function groups(game, side, { search, byScore, onlyFaulty }) {
  if (side === "mirrored" && !game.isMirrored) return [];
  const wanted = plain(search.trim());
  const severities = new Map();
  for (const { shownOn, severity } of state.findings) {
    for (const [key, id] of shownOn)
      if (key === game.key && severities.get(id) !== "error") severities.set(id, severity);
  }
  const parts = game.groups.flatMap((group) => {
    const cards = group.cards
      .filter((card) => plain(`${card.id} ${card.name} ${group.title} ${game.title} ${card.words}`).includes(wanted))
      .filter((card) => (!onlyFaulty || severities.has(card.id)) && isAllowed(game, card));
    sortByColumn(cards);
    if (byScore) cards.sort((a, b) => (a.score ?? 0) - (b.score ?? 0));
    const grid = kept.get([game.key, "grid", group.title], () => element("div", { className: "grid" }));
    setChildren(
      grid,
      cards.map((card) => tile(game, card, side, severities.get(card.id) ?? "")),
    );
    return cards.length ? [kept.get([game.key, "h3", group.title], () => element("h3", {}, group.title)), grid] : [];
  });
  if (wanted || onlyFaulty || (isFiltered() && !(game.hasRows && parts.length))) return parts;
  if (game.hasRows) return [chartsOf(game), ...parts];
  const names = game.groups.flatMap((group) => group.cards.map((card) => card.name));
  const top = game.chart ? kept.get([game.chart, names], () => chart(game)) : element("span", {});
  return [top, ...parts];
}

/** @param {Game} game @param {Card} card @param {Side} side @param {string} severity */
function tile(game, card, side, severity) {
  const made = kept.get([game.key, "card", card.id], () =>
    element(
      "button",
      { type: "button", onclick: () => openCard(game.key, card.id) },
      element("img", { loading: "lazy", alt: "" }),
      element("b", {}),
      element("span", {}, card.id),
      element("span", {}),
    ),
  );
  const [image, name, , facts] = made.children;
  if (image instanceof HTMLImageElement) {
    image.style.aspectRatio = game.shape;
    showPicture(image, card[side]);
  }
  made.className = `card ${severity}`;
  made.dataset.id = card.id;
  name.textContent = card.name || card.id;
  facts.textContent = card.facts ?? "";
  return made;
}
