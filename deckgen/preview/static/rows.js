// The gallery's tools for a deck of rows: a filter, a column to sort by, and charts whose bars lead to their cards.

import { button, byId, element } from "/dom.js";
import { news, post, state } from "./server.js";

const [where, backwards] = ["where", "backwards"].map((id) => byId(id, HTMLInputElement));
const sortBy = byId("sort-by", HTMLSelectElement);
const narrowed = byId("narrowed", HTMLElement);
const collator = new Intl.Collator(undefined, { numeric: true });

/** Fires "change" when other cards are to be shown, or in another order. */
export const rowNews = new EventTarget();
const changed = () => rowNews.dispatchEvent(new Event("change"));

/** The deck and id of each card that the expression allows. @type {Set<string> | null} */
let matching = null;
/** @type {{deck: string, title: string, label: string, cards: Set<string>} | null} */
let bar = null;

export const isFiltered = () => matching !== null;

/** @type {(game: Game, card: Card) => boolean} */
export const isAllowed = ({ key }, { id }) =>
  (!matching || matching.has(JSON.stringify([key, id]))) && (bar?.deck !== key || bar.cards.has(id));

/** Empty cells come last. @param {Card[]} cards */
export function sortByColumn(cards) {
  if (!sortBy.value) return;
  cards.sort((one, other) => {
    const [a, b] = [one, other].map(({ row }) => row[sortBy.value] ?? "");
    const difference = Number(a.replace(",", ".")) - Number(b.replace(",", "."));
    return Number(!a) - Number(!b) || (backwards.checked ? -1 : 1) * (difference || collator.compare(a, b));
  });
}

/** @type {(question: string, request: object) => Promise<{cards?: string[][], charts?: Tally[], message?: string}>} */
const ask = (question, request) => post(`/gallery/${question}`, request).then(Object, ({ message }) => ({ message }));

async function filter() {
  const expression = where.value.trim();
  const answer = expression ? await ask("where", { expression }) : {};
  if (expression !== where.value.trim()) return;
  narrowed.textContent = answer.message ?? "";
  where.ariaInvalid = `${Boolean(answer.message)}`;
  if (answer.message) return;
  matching = answer.cards ? new Set(answer.cards.map((name) => JSON.stringify(name))) : null;
  changed();
}

/** They are asked for when they are first unfolded, and again after each change to the spec. @param {Game} game */
export function charts({ key }) {
  const shown = element("div", { className: "tallies" });
  const all = button("Show all cards", () => choose(null), { hidden: true });
  const folded = element("details", { className: "balance" }, element("summary", {}, "Balance charts"), shown, all);
  /** @type {Tally[]} */
  let tallies = [];

  /** @param {{title: string, label: string} | null} chosen */
  function choose(chosen) {
    const [, ids] =
      tallies.find(({ title }) => title === chosen?.title)?.bars.find(([label]) => label === chosen?.label) ?? [];
    bar = chosen && ids ? { ...chosen, deck: key, cards: new Set(ids) } : null;
    all.hidden = !bar;
    for (const mark of shown.querySelectorAll("button")) {
      mark.ariaPressed = `${mark.name === bar?.title && mark.value === bar.label}`;
    }
    changed();
  }

  /** @param {Tally} tally */
  function chart({ title, bars, is_upright }) {
    const most = Math.max(1, ...bars.map(([, ids]) => ids.length));
    const marks = bars.map(([label, ids]) => {
      const onclick = () => choose(bar?.title === title && bar.label === label ? null : { title, label });
      const about = {
        name: title,
        value: label,
        ariaLabel: `${title} ${label}: ${ids.length}`,
        disabled: !ids.length,
        onclick,
      };
      const mark = element(
        "button",
        about,
        element("span", {}, label),
        element("i", {}),
        element("b", {}, `${ids.length}`),
      );
      mark.style.setProperty("--share", `${ids.length / most}`);
      return mark;
    });
    return element(
      "figure",
      {},
      element("figcaption", {}, title),
      element("div", { className: is_upright ? "upright" : "level" }, ...marks),
    );
  }

  async function load() {
    if (!folded.open || !folded.isConnected) return bar?.deck === key && choose(null);
    const answer = await ask("charts", { deck: key });
    tallies = answer.charts ?? [];
    const nothing = element("p", {}, answer.message ?? "There are no columns of numbers or categories to chart.");
    shown.replaceChildren(...(tallies.length ? tallies.map(chart) : [nothing]));
    if (bar?.deck === key) choose(bar);
  }

  folded.addEventListener("toggle", load);
  news.addEventListener("change", load);
  return folded;
}

/** @param {Card} card */
export function rowTable({ row }) {
  const lines = Object.entries(row).map(([name, cell]) =>
    element("tr", {}, element("th", {}, name), element("td", {}, cell)),
  );
  return element("table", { className: "row", ariaLabel: "Its row" }, ...lines);
}

where.addEventListener("input", filter);
for (const input of [sortBy, backwards]) input.addEventListener("input", changed);
news.addEventListener("change", () => {
  const cards = state.games.flatMap((game) => game.groups.flatMap((group) => group.cards));
  const columns = [...new Set(cards.flatMap((card) => Object.keys(card.row)))];
  const chosen = sortBy.value;
  const options = columns.map((value) => element("option", { value, selected: value === chosen }, `Sort by ${value}`));
  sortBy.replaceChildren(element("option", { value: "" }, "In their order"), ...options);
  byId("rows", HTMLElement).hidden = !columns.length;
  if (where.value) filter();
});
