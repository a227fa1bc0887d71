// The layout editor's dialog: it puts the parts together, and draws them whenever the session changes.

import { button, element } from "/dom.js";
import { draftOfCard } from "/drafts.js";
import { EditorDialog, loadStyles } from "/editor_dialog.js";
import { post } from "/server.js";
import { Canvas } from "./canvas.js";
import { allowDragging } from "./dragging.js";
import { Keys, LayerList, remarks, Strip } from "./panels.js";
import { LayoutSession } from "./session.js";
import { GRID_MM, TURNING_STEP, tidy } from "./snapping.js";

const styled = loadStyles(import.meta.resolve("./editor.css"));

const FINE_MM = 0.1;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TOOLS = [
  { action: "raise", words: "Raise", key: "PageUp" },
  { action: "lower", words: "Lower", key: "PageDown" },
  { action: "copy", words: "Copy", key: "c" },
  { action: "remove", words: "Remove", key: "Delete" },
  { action: "group", words: "Group", key: "g" },
  { action: "stack", words: "Stack", key: "s" },
  { action: "ungroup", words: "Ungroup", key: "u" },
];

/** @param {EditorStart} start */
export async function open({ cardId, showing, draft }) {
  const [opened] = await Promise.all([post("/editor/layout/open", { id: cardId, showing }), styled]);
  const session = new LayoutSession(/** @type {LaidOut} */ (opened));
  const kept = draft ?? (await draftOfCard("layout", session.work.cardId));
  if (!document.querySelector(".editor")) new LayoutDialog(session).show(kept);
}

/** @extends {EditorDialog<LayoutSession>} */
class LayoutDialog extends EditorDialog {
  canvas = new Canvas();
  list = new LayerList();
  keys = new Keys();
  strip = new Strip();
  findings = element("div", { className: "remarks", ariaLive: "polite" });
  shownFindings = "";

  /** @param {LayoutSession} session */
  constructor(session) {
    super(session, "layouts", "Layout editor");
    /** @type {(kind: string, value: () => string) => HTMLButtonElement} */
    const adding = (kind, value) => button(`Add ${kind}`, () => session.apply("add", { kind, value: value() }));
    const column = () => session.review?.unused.find((name) => !/^(id|count|picture|c(ard|opy)_\w+)$/.test(name));
    const adders = [
      adding("text", () => (column() ? `{${column()}}` : "Words")),
      adding("picture", () => (session.review?.unused.includes("picture") ? "{picture}" : "star")),
      adding("shape", () => "rect"),
    ];
    this.tools = TOOLS.map(({ action, words, key }) =>
      button(words, () => this.#apply(action), { title: `${words} (${key})` }),
    );
    const title = element("b", {}, session.work.draft.card.name);
    this.dialog.append(
      element("div", { className: "bar" }, title, this.undo, this.redo, this.discard, this.save, this.close),
      this.canvas.element,
      this.strip.element,
      element(
        "div",
        { className: "side" },
        element("div", { className: "tools" }, ...adders, ...this.tools),
        this.list.element,
      ),
      element("div", { className: "panel" }, this.notices, this.keys.element, this.findings),
    );
    allowDragging(session, this.canvas, this.dialog);
    new ResizeObserver(() => this.dialog.open && this.draw()).observe(this.dialog);
  }

  /** In a stack, to be raised is to come earlier. @param {string} action */
  #apply(action) {
    const { layer, judged } = this.session;
    const isInStack = judged.layers[layer?.parent ?? -1]?.kind === "stack";
    this.session.apply((isInStack && { raise: "lower", lower: "raise" }[action]) || action);
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const { session } = this;
    const { selected, layer } = session;
    const isTyping = event.target instanceof Element && event.target.matches(".keys *");
    const tool = TOOLS.find(({ key }) => key === event.key);
    const way = ARROWS[event.key];
    const turn = { "[": -TURNING_STEP, "]": TURNING_STEP }[event.key];
    if (isTyping || selected === null || !layer) return false;
    if (tool) this.#apply(tool.action);
    else if (event.key === "Escape") session.select(null);
    else if (turn) session.set(selected, ({ values }) => ({ turn: (Number(values.turn ?? 0) + turn) % 360 || null }));
    else if (way && !layer.isFixed) {
      const steps = event.altKey ? [0, 0, ...way] : [...way, 0, 0];
      const step = event.shiftKey ? FINE_MM : GRID_MM;
      session.set(selected, ({ box }) => ({ box: box.map((length, n) => tidy(length + steps[n] * step)) }));
    } else return false;
    return true;
  }

  draw() {
    const { session } = this;
    const shown = session.trial ?? session.judged;
    this.canvas.show(shown, session.selected);
    for (const part of [this.list, this.keys, this.strip]) part.show(session);
    if (JSON.stringify(shown.findings) !== this.shownFindings)
      this.findings.replaceChildren(...remarks(shown.findings));
    this.shownFindings = JSON.stringify(shown.findings);
    for (const [n, { action }] of TOOLS.entries()) {
      const isHolder = ["group", "stack"].includes(session.layer?.kind ?? "");
      const takesTicks = ["group", "stack"].includes(action) && session.ticked.size > 0;
      this.tools[n].ariaDisabled = `${action === "ungroup" ? !isHolder : !session.layer && !takesTicks}`;
    }
    super.draw();
  }
}
