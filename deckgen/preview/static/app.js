import { showCards } from "./cards.js";
import { openCard, refreshDetail } from "./detail.js";
import { byId } from "./dom.js";
import { reopenEditor } from "./editors.js";
import { findingRows, tally } from "./findings.js";
import { follow, news, state } from "./server.js";

const [search, byScore, onlyFaulty] = ["search", "by-score", "faulty"].map((id) => byId(id, HTMLInputElement));
const status = byId("status", HTMLElement);
const viewButtons = [...byId("views", HTMLElement).querySelectorAll("button")];
let view = /** @type {View} */ (sessionStorage.getItem("view") ?? "front");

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
news.addEventListener("same", showStatus);
news.addEventListener("lost", () => {
  status.textContent = "deckgen has stopped. Run it again to carry on.";
});

history.scrollRestoration = "manual";
addEventListener("pagehide", () => sessionStorage.setItem("scroll", String(scrollY)));
follow();
