// Starts a game's editor, whose code is loaded only then. One that was open comes back after a reload.

import { byId } from "/dom.js";
import { listDrafts } from "./drafts.js";
import { state } from "./server.js";

/** @param {EditorStart} start */
export async function openEditor(start) {
  const { open } = await import(`/editor/${start.game}/editor.js`);
  await open(start).catch((/** @type {Error} */ error) => {
    byId("status", HTMLElement).textContent = error.message;
  });
}

export async function reopenEditor() {
  const { specPath, game, cardId, draftId, showing } = JSON.parse(sessionStorage.getItem("editing") ?? "{}");
  if (specPath !== state.specPath) return;
  const draft = (await listDrafts()).find(({ id }) => id === draftId);
  await openEditor({ game, cardId, draft, showing });
}

/** @param {{game: string, cardId: string | null, draftId: string} | null} editing is null once the editor has closed */
export function noteEditing(editing) {
  sessionStorage.setItem("editing", JSON.stringify(editing ? { ...editing, specPath: state.specPath } : {}));
}
