// What the editor has to say, with the ways out of a failed save.

import { button, element } from "/dom.js";
import { post, Refusal } from "/server.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function noticeParts(session) {
  const { notice } = session;
  if (!(notice instanceof Refusal)) return notice ? [element("p", { className: "note" }, notice)] : [];
  const saveCopy = button("Save mine as a new card", () => session.save(true));
  const startCopy = () => {
    session.run(async () => void (await post("/copy", {})));
    session.save();
  };
  /** @type {Record<string, HTMLElement[]>} */
  const waysOut = {
    conflict: [saveCopy, button("Use the file’s", () => session.discard())],
    unsaved: session.work.draft.version ? [saveCopy] : [],
    "read-only": [button("Start my own copy, and save there", startCopy)],
  };
  return [element("p", { className: "note error", role: "alert" }, notice.message, ...(waysOut[notice.kind] ?? []))];
}
