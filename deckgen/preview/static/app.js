import { byId } from "/dom.js";
import { showCards } from "./cards.js";
import { openCard, refreshDetail } from "./detail.js";
import { draftNews, listDrafts } from "./drafts.js";
import { reopenEditor } from "./editors.js";
import { findingRows, tally } from "./findings.js";
import { rowNews } from "./rows.js";
import { follow, news, state } from "./server.js";

const [search, byScore, onlyFaulty] = ["search", "by-score", "faulty"].map((id) => byId(id, HTMLInputElement));
const status = byId("status", HTMLElement);
const viewButtons = [...byId("views", HTMLElement).querySelectorAll("button")];
let view = /** @type {View} */ (sessionStorage.getItem("view") ?? "front");

/** Hides the controls that nothing in this spec answers to. */
function offerControls() {
  const { games } = state;
  const hasScores = games.some((game) => game.chart);
  /** @type {Record<string, boolean>} */
  const isEmpty = {
    mirrored: !games.some((game) => game.isMirrored),
    sheets: !games.some((game) => game.sheets.length),
    booklet: !games.some((game) => game.booklet.length),
  };
  for (const label of byScore.labels ?? []) label.hidden = !hasScores;
  for (const button of viewButtons) button.hidden = Boolean(isEmpty[button.dataset.view ?? ""]);
  if (isEmpty[view] && games.length) view = "front";
}

function show() {
  showCards({ view, search: search.value, byScore: byScore.checked, onlyFaulty: onlyFaulty.checked });
  for (const button of viewButtons) button.ariaPressed = String(button.dataset.view === view);
}

function showStatus() {
  status.textContent = `${tally()} · ${state.spec}`;
}

for (const input of [search, byScore, onlyFaulty]) {
  input.addEventListener("input", () => {
    show();
    if (input !== byScore) scrollTo(0, 0);
  });
}
for (const button of viewButtons) {
  button.addEventListener("click", () => {
    view = /** @type {View} */ (button.dataset.view);
    sessionStorage.setItem("view", view);
    show();
  });
}

news.addEventListener("change", () => {
  showStatus();
  offerControls();
  show();
  byId("findings", HTMLElement).replaceChildren(...findingRows(state.findings, openCard));
  refreshDetail();
});
news.addEventListener(
  "change",
  () => {
    scrollTo(0, Number(sessionStorage.getItem("scroll")));
    reopenEditor();
  },
  { once: true },
);
draftNews.addEventListener("change", show);
rowNews.addEventListener("change", show);
addEventListener("focus", listDrafts); // another page may have left some
news.addEventListener("same", showStatus);
news.addEventListener("lost", () => {
  status.textContent = "deckgen has stopped. Run it again to carry on.";
});

history.scrollRestoration = "manual";
addEventListener("pagehide", () => sessionStorage.setItem("scroll", String(scrollY)));
follow();
