"use strict";

const byId = (id) => document.getElementById(id);
let state = { version: "", games: [], findings: [] };
let view = sessionStorage.getItem("view") || "front";
let opened = null;
let tiles = new Map();

// Words from the spec only ever become text nodes, never markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function picture(name, alt, shape) {
  const image = element("img", { loading: "lazy", alt, src: `/picture/${name}` });
  if (shape) image.style.aspectRatio = shape;
  return image;
}

// Elements that have not changed are kept, so that their pictures neither load again nor flicker.
function kept(next, key, make) {
  next.set(key, tiles.get(key) || make());
  return next.get(key);
}

function tile(game, card, severity) {
  const button = element(
    "button",
    { className: `card ${severity}` },
    picture(card[view], "", game.shape),
    element("b", {}, card.name || card.id),
    element("span", {}, card.id),
    card.facts && element("span", {}, card.facts),
  );
  button.dataset.id = card.id;
  button.onclick = () => {
    opened = { game: game.title, id: card.id };
    showDetail();
    byId("detail").showModal();
  };
  return button;
}

function showCards() {
  const scrolled = scrollY;
  const next = new Map();
  const wanted = byId("search").value.trim().toLowerCase();
  const severities = new Map();
  for (const finding of state.findings) {
    for (const id of finding.cards) if (severities.get(id) !== "error") severities.set(id, finding.severity);
  }
  const parts = state.games.flatMap((game) => {
    const title = element("h2", {}, game.title);
    if (view === "sheets") {
      const sheets = game.sheets.map((name, n) => kept(next, name, () => picture(name, `Page ${n + 1}`)));
      return [title, element("div", { className: "grid sheets" }, ...sheets)];
    }
    const groups = game.groups.flatMap((group) => {
      const cards = group.cards
        .filter((card) => `${card.id} ${card.name} ${group.title}`.toLowerCase().includes(wanted))
        .map((card) => {
          const severity = severities.get(card.id) || "";
          return kept(next, JSON.stringify([game.title, view, severity, card]), () => tile(game, card, severity));
        });
      return cards.length ? [element("h3", {}, group.title), element("div", { className: "grid" }, ...cards)] : [];
    });
    const chart = game.balance && !wanted && kept(next, game.balance, () =>
      element("div", { className: "chart" }, picture(game.balance, game.balanceTitle, game.balanceShape)));
    return groups.length ? [title, ...(chart ? [chart] : []), ...groups] : [];
  });
  byId("cards").replaceChildren(...(parts.length || !wanted ? parts : [element("p", {}, "No card matches.")]));
  scrollTo(0, scrolled);
  tiles = next;
  for (const button of byId("views").children) button.setAttribute("aria-pressed", button.dataset.view === view);
}

function showDetail() {
  const game = state.games.find((game) => game.title === opened?.game);
  const card = game?.groups.flatMap((group) => group.cards).find((card) => card.id === opened.id);
  if (!card) return byId("detail").close();
  const sides = ["front", "back", "mirrored"].map((side) => picture(card[side], side, game.shape));
  const steps = card.steps ? [picture(card.steps, "More about this card")] : [];
  byId("detail-body").replaceChildren(element("div", { className: "sides" }, ...sides), ...steps);
}

function showFindings() {
  const count = (severity) => state.findings.filter((finding) => finding.severity === severity).length;
  const tally = state.findings.length ? `errors: ${count("error")}, warnings: ${count("warning")}` : "All checks pass";
  byId("status").textContent = `${tally} · ${state.spec}`;
  const notice = state.games.length ? "The spec cannot be read. These are the last good cards." : "The spec cannot be read.";
  byId("findings").replaceChildren(
    ...(state.stale ? [element("p", { className: "stale" }, notice)] : []),
    ...state.findings.slice(0, 200).map((finding) =>
      element(
        "div",
        { className: finding.severity },
        element("b", {}, finding.message),
        element("small", {}, `${finding.place} · ${finding.code}`),
        finding.excerpt && element("pre", {}, finding.excerpt.trim()),
        finding.hint,
      )),
  );
}

async function follow() {
  for (;;) {
    try {
      const latest = await (await fetch(`/state?${state.version}`)).json();
      const [first, changed] = [!state.spec, latest.version !== state.version];
      state = latest;
      showFindings();
      if (changed) showCards();
      if (changed && byId("detail").open) showDetail();
      if (first) scrollTo(0, Number(sessionStorage.getItem("scroll")));
    } catch {
      byId("status").textContent = "deckgen has stopped. Run it again to carry on.";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

history.scrollRestoration = "manual";
addEventListener("pagehide", () => sessionStorage.setItem("scroll", scrollY));
byId("search").oninput = showCards;
byId("views").onclick = (event) => {
  view = event.target.dataset.view || view;
  sessionStorage.setItem("view", view);
  showCards();
};
follow();
