// What every editor's dialog has: its bar, its notices, the keys for undo and save, and its unsaved work.

import { button, element } from "/dom.js";
import { listDrafts } from "./drafts.js";
import { noteEditing } from "./editors.js";
import { noticeParts } from "./notices.js";
import { news } from "./server.js";

/** @param {string[]} addresses */
export const loadStyles = (...addresses) =>
  Promise.all(
    addresses.map(
      (href) => new Promise((onload) => document.head.append(element("link", { rel: "stylesheet", href, onload }))),
    ),
  );

/** @template {AnySession} Session */
export class EditorDialog {
  notices = element("div", { className: "notices" });

  /** @param {Session} session @param {string} className @param {string} label */
  constructor(session, className, label) {
    this.session = session;
    this.dialog = element("dialog", { className: `editor ${className}`, ariaLabel: label });
    this.undo = button("Undo", () => session.go("undo"));
    this.redo = button("Redo", () => session.go("redo"));
    this.discard = button("Discard", () => session.discard(), { title: "Go back to what is in the file" });
    this.save = button("Save", () => session.save(), { className: "main" });
    this.close = button("Close", () => this.dialog.close(), { title: "Unsaved work is kept" });
  }

  /** @param {KeptDraft} [kept] unsaved work to carry on with */
  show(kept) {
    const { session, dialog } = this;
    const closed = new AbortController();
    const { signal } = closed;
    session.addEventListener("change", () => this.draw(), { signal });
    session.addEventListener("notice", () => this.notices.replaceChildren(...noticeParts(session)), { signal });
    news.addEventListener("change", () => session.follow(), { signal });
    addEventListener("keydown", (event) => this.#pressed(event) && event.preventDefault(), { signal });
    dialog.addEventListener("close", () => {
      closed.abort();
      dialog.remove();
      noteEditing(null);
      session.run(async () => void (await listDrafts())); // after any step that is still on its way
    });
    document.body.append(dialog);
    dialog.showModal();
    if (kept) {
      session.work.restore(kept);
      const discarded = "Undo or Redo brings back the work that you discarded.";
      session.say(kept.isDiscarded ? discarded : "This is your unsaved work from before.");
    }
    session.follow();
  }

  draw() {
    const { work, editor, isBusy, context } = this.session;
    this.undo.disabled = work.past.length === 0;
    this.redo.disabled = work.future.length === 0;
    this.discard.disabled = !work.isChanged;
    this.save.textContent = work.isChanged || !work.draft.version ? "Save" : "Saved";
    this.dialog.ariaBusy = String(isBusy);
    noteEditing({ game: editor, cardId: work.cardId, draftId: work.id, ...context });
  }

  /** Says whether it was one of this editor's own keys. @param {KeyboardEvent} _event */
  pressed(_event) {
    return false;
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const key = event.key.toLowerCase();
    if (!event.ctrlKey && !event.metaKey) return this.pressed(event);
    if (!["s", "z", "y"].includes(key)) return false;
    event.target?.dispatchEvent(new Event("change")); // what is being typed is a step too
    if (key === "s") this.session.save();
    else this.session.go(key === "z" && !event.shiftKey ? "undo" : "redo");
    return true;
  }
}
