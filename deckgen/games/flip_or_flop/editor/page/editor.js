// The tower editor's dialog: it puts the parts together, and draws them whenever the session changes.

import { button, element } from "/dom.js";
import { draftOfCard } from "/drafts.js";
import { EditorDialog, loadStyles } from "/editor_dialog.js";
import { ignoreSecondClick } from "/pointer.js";
import { post } from "/server.js";
import { addFromTray, COMMANDS, command, commandFor, isPossible } from "./commands.js";
import { allowDragging } from "./dragging.js";
import { TowerSession } from "./session.js";
import { blockAt, Stage } from "./stage.js";
import { Tray } from "./tray.js";
import { reviewParts, verdictParts } from "./verdict.js";

const styled = loadStyles(import.meta.resolve("./blocks.css"), import.meta.resolve("./editor.css"));

/** @param {EditorStart} start */
export async function open(start) {
  /** @type {(id: string | null) => Promise<Judged>} */
  const ask = async (id) => /** @type {Judged} */ (await post(`/editor/${start.game}/open`, { id }));
  // A card that has left the spec may still have unsaved work.
  const [opened] = await Promise.all([ask(start.cardId).catch(() => ask(null)), styled]);
  const kept = start.action === "copy" ? undefined : (start.draft ?? (await draftOfCard(start.game, start.cardId)));
  if (document.querySelector(".editor")) return;
  const session = new TowerSession(start.game, opened);
  if (start.action === "copy") session.startCopy();
  const dialog = new TowerDialog(session);
  dialog.show(kept);
  dialog.name.blur();
  if (start.action === "delete") session.delete();
}

/** @extends {EditorDialog<TowerSession>} */
class TowerDialog extends EditorDialog {
  /** @type {Review | null} */ shownReview = null;
  /** @type {number | null} */ shownSelected = null;

  /** @param {TowerSession} session */
  constructor(session) {
    super(session, "towers", "Tower editor");
    this.stage = new Stage(session.measures, "The tower", (name, number) => `${name}, block ${number}`);
    this.tray = new Tray(
      "Blocks that the pool still allows",
      (name, count) => `${name}, ${count} left`,
      (index) => addFromTray(session, index),
    );
    this.name = element("input", { type: "text", placeholder: "Name", ariaLabel: "Name", maxLength: 200 });
    this.level = element("select", { ariaLabel: "Level" });
    this.delete = button("Delete", () => session.delete(), { title: "Take this card out of the spec" });
    this.tools = COMMANDS.map(({ name, words, hint }) =>
      button(words, () => command(session, name), { title: hint, ariaLabel: hint }),
    );
    this.verdict = element("div", { className: "verdict", ariaLive: "polite" });
    this.review = element("div", { className: "review" });
    const panel = element("div", { className: "panel" }, this.notices, this.verdict, this.review);
    const generate = button("Generate", () => session.generate(), { title: "Replace it with a generated tower" });
    const bar = [
      this.name,
      this.level,
      this.undo,
      this.redo,
      generate,
      this.discard,
      this.delete,
      this.save,
      this.close,
    ];
    this.dialog.append(
      element("div", { className: "bar" }, ...bar),
      this.tray.element,
      this.stage.element,
      element("div", { className: "tools" }, ...this.tools),
      panel,
    );
    this.name.addEventListener("input", () => this.#setCard({ name: this.name.value.trim() }));
    this.level.addEventListener("input", () => this.#setCard({ level: Number(this.level.value) }));
    this.stage.element.addEventListener("pointerdown", (event) => this.#select(event.target));
    panel.addEventListener("click", ignoreSecondClick, { capture: true });
    for (const part of [this.stage.element, this.tray.element]) {
      part.addEventListener("pointerdown", () => this.name.blur()); // which puts a tablet's keyboard away
    }
    allowDragging(session, this.stage, this.dialog);
  }

  /** @param {Partial<Draft["card"]>} values */
  #setCard(values) {
    this.session.edit((draft) => ({ ...draft, card: { ...draft.card, ...values } }));
  }

  /** @param {EventTarget | null} target */
  #select(target) {
    const selected = blockAt(target);
    if (selected === this.session.selected || this.session.trial) return;
    this.session.selected = selected;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const isTyping = event.target === this.name || event.target === this.level;
    const isOnABlock = event.target instanceof SVGGElement;
    const own = !isTyping && !event.altKey && commandFor(event);
    if (!own && !(isOnABlock && (event.key === "Enter" || event.key === " "))) return false;
    if (isOnABlock) this.#select(event.target); // Tab alone only moves the focus
    if (own) command(this.session, own.name, event.shiftKey);
    return true;
  }

  #listLevels() {
    const levels = this.session.measures.levels.map(String);
    if (`${levels}` === `${Array.from(this.level.options, ({ value }) => value)}`) return;
    this.level.replaceChildren(...levels.map((value) => element("option", { value }, `Level ${value}`)));
  }

  draw() {
    const { session, stage } = this;
    const { work, trial, judged } = session;
    const shown = trial ?? judged;
    const hadFocus = stage.element.contains(document.activeElement);
    stage.show(shown, trial ? (trial.selected ?? null) : session.selected);
    if (!trial) stage.frame(judged.bodies);
    const isFocusStale = session.selected !== this.shownSelected || !stage.element.contains(document.activeElement);
    if (hadFocus && !trial && isFocusStale) stage.focus(session.selected);
    if (!trial) this.shownSelected = session.selected;
    this.tray.show(shown.tray);
    this.verdict.replaceChildren(...verdictParts(shown));
    if (this.shownReview !== session.review) {
      this.shownReview = session.review;
      this.review.replaceChildren(
        ...(session.review ? reviewParts(session.review, (draft) => session.edit(() => draft)) : []),
      );
    }
    this.review.inert = Boolean(trial);
    if (!session.isBusy && this.name.value.trim() !== work.draft.card.name) this.name.value = work.draft.card.name;
    this.#listLevels();
    if (!session.isBusy) this.level.value = `${work.draft.card.level}`;
    this.delete.disabled = !work.saved.version;
    for (const [n, tool] of this.tools.entries()) tool.ariaDisabled = String(!isPossible(session, COMMANDS[n].name));
    super.draw();
  }
}
