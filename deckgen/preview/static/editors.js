// Starts a game's editor, whose code is loaded only then. One that was open comes back after a reload.

/** @param {EditorStart} start */
export async function openEditor(start) {
  const { open } = await import(`/editor/${start.game}/editor.js`);
  await open(start);
}

export function reopenEditor() {
  const start = sessionStorage.getItem("editing");
  if (start) openEditor(JSON.parse(start));
}

/** @param {EditorStart | null} start */
export function noteEditing(start) {
  if (start) sessionStorage.setItem("editing", JSON.stringify(start));
  else sessionStorage.removeItem("editing");
}
