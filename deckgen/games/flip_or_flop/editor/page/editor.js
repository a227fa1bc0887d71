// The editor's dialog: it puts the parts together, and draws them whenever the session changes.

import { button, element } from "/dom.js";
import { draftOfCard, listDrafts } from "/drafts.js";
import { noteEditing } from "/editors.js";
import { ignoreSecondClick } from "/pointer.js";
import { news, post } from "/server.js";
import { addFromTray, COMMANDS, command, commandFor, isPossible } from "./commands.js";
import { allowDragging } from "./dragging.js";
import { noticeParts } from "./notices.js";
import { Session } from "./session.js";
import { blockAt, Stage } from "./stage.js";
import { Tray } from "./tray.js";
import { reviewParts, verdictParts } from "./verdict.js";

const styled = ["./blocks.css", "./editor.css"].map((name) => {
  const href = import.meta.resolve(name);
  return new Promise((onload) => document.head.append(element("link", { rel: "stylesheet", href, onload })));
});

/** @param {EditorStart} start */
export async function open(start) {
  /** @type {(id: string | null) => Promise<Judged>} */
  const ask = async (id) => /** @type {Judged} */ (await post(`/editor/${start.game}/open`, { id }));
  // A card that has left the spec may still have unsaved work.
  const [opened] = await Promise.all([ask(start.cardId).catch(() => ask(null)), ...styled]);
  const kept = start.action === "copy" ? undefined : (start.draft ?? (await draftOfCard(start.game, start.cardId)));
  if (document.querySelector(".editor")) return;
  const session = new Session(start.game, opened);
  if (start.action === "copy") session.work.startCopy();
  if (kept) session.work.restore(kept);
  new EditorDialog(session).show();
  if (kept?.isDiscarded) session.say("Undo or Redo brings back the work that you discarded.");
  else if (kept) session.say("This is your unsaved work from before.");
  session.follow();
  if (start.action === "delete") session.delete();
}

class EditorDialog {
  /** @type {Review | null} */ shownReview = null;
  /** @type {number | null} */ shownSelected = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.stage = new Stage(session.measures, "The tower", (name, number) => `${name}, block ${number}`);
    this.tray = new Tray(
      "Blocks that the pool still allows",
      (name, count) => `${name}, ${count} left`,
      (index) => addFromTray(session, index),
    );
    this.name = element("input", { type: "text", placeholder: "Name", ariaLabel: "Name", maxLength: 200 });
    this.level = element("select", { ariaLabel: "Level" });
    this.undo = button("Undo", () => session.go("undo"));
    this.redo = button("Redo", () => session.go("redo"));
    this.discard = button("Discard", () => session.discard(), { title: "Go back to the card in the file" });
    this.delete = button("Delete", () => session.delete(), { title: "Take this card out of the spec" });
    this.save = button("Save", () => session.save(), { className: "main" });
    this.tools = COMMANDS.map(({ name, words, hint }) =>
      button(words, () => command(session, name), { title: hint, ariaLabel: hint }),
    );
    this.notices = element("div", { className: "notices" });
    this.verdict = element("div", { className: "verdict", ariaLive: "polite" });
    this.review = element("div", { className: "review" });
    this.panel = element("div", { className: "panel" }, this.notices, this.verdict, this.review);
    const generate = button("Generate", () => session.generate(), { title: "Replace it with a generated tower" });
    const close = button("Close", () => this.dialog.close(), { title: "Unsaved work is kept" });
    /** @type {HTMLDialogElement} */
    this.dialog = element(
      "dialog",
      { className: "editor", ariaLabel: "Tower editor" },
      element(
        "div",
        { className: "bar" },
        this.name,
        this.level,
        this.undo,
        this.redo,
        generate,
        this.discard,
        this.delete,
        this.save,
        close,
      ),
      this.tray.element,
      this.stage.element,
      element("div", { className: "tools" }, ...this.tools),
      this.panel,
    );
  }

  show() {
    const { session, dialog } = this;
    const closed = new AbortController();
    const { signal } = closed;
    session.addEventListener("change", () => this.#draw(), { signal });
    session.addEventListener("notice", () => this.notices.replaceChildren(...noticeParts(session)), { signal });
    news.addEventListener("change", () => session.follow(), { signal });
    this.name.addEventListener("input", () => this.#setCard({ name: this.name.value.trim() }));
    this.level.addEventListener("change", () => this.#setCard({ level: Number(this.level.value) }));
    this.stage.element.addEventListener("pointerdown", (event) => this.#select(event.target));
    this.panel.addEventListener("click", ignoreSecondClick, { capture: true });
    for (const part of [this.stage.element, this.tray.element]) {
      part.addEventListener("pointerdown", () => this.name.blur()); // which puts a tablet's keyboard away
    }
    addEventListener("keydown", (event) => this.#pressed(event), { signal });
    dialog.addEventListener("close", () => {
      closed.abort();
      dialog.remove();
      noteEditing(null);
      session.run(async () => void (await listDrafts())); // after any step that is still on its way
    });
    allowDragging(session, this.stage, dialog);
    document.body.append(dialog);
    dialog.showModal();
    this.name.blur();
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
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isTyping = event.target === this.name || event.target === this.level;
    const own = commandFor(event);
    if (event.ctrlKey || event.metaKey) {
      if (key === "s") this.session.save();
      else if (key === "z" || key === "y") this.session.go(key === "z" && !event.shiftKey ? "undo" : "redo");
      else return;
    } else if (event.target instanceof SVGGElement && (key === "Enter" || key === " ")) {
      this.#select(event.target);
    } else if (own && !isTyping && !event.altKey) {
      if (event.target instanceof SVGGElement) this.#select(event.target); // Tab alone only moves the focus
      command(this.session, own.name, event.shiftKey);
    } else return;
    event.preventDefault();
  }

  #listLevels() {
    const levels = this.session.measures.levels.map(String);
    if (`${levels}` === `${Array.from(this.level.options, ({ value }) => value)}`) return;
    this.level.replaceChildren(...levels.map((value) => element("option", { value }, `Level ${value}`)));
  }

  #draw() {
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
      this.review.replaceChildren(...reviewParts(session.review, (draft) => session.edit(() => draft)));
    }
    this.review.inert = Boolean(trial);
    if (!session.isBusy && this.name.value.trim() !== work.draft.card.name) this.name.value = work.draft.card.name;
    this.#listLevels();
    if (!session.isBusy) this.level.value = `${work.draft.card.level}`;
    this.undo.disabled = work.past.length === 0;
    this.redo.disabled = work.future.length === 0;
    this.discard.disabled = !work.isChanged;
    this.delete.disabled = !work.saved.version;
    this.save.textContent = work.isChanged || !work.draft.version ? "Save" : "Saved";
    for (const [n, tool] of this.tools.entries()) tool.ariaDisabled = String(!isPossible(session, COMMANDS[n].name));
    this.dialog.ariaBusy = String(session.isBusy);
    noteEditing({ game: session.game, cardId: work.cardId, draftId: work.id });
  }
}
