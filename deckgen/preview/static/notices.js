// What an editor has to say, with the ways out of a failed save.

import { button, element } from "/dom.js";
import { post, Refusal } from "./server.js";

/** For the deck that comes with deckgen. @type {(session: AnySession, words: string, then: () => void) => HTMLButtonElement} */
export const inOwnCopy = (session, words, then) =>
  button(words, () => {
    session.say("");
    session.run(async () => void (await post("/copy", {})));
    then();
  });

/** @param {AnySession} session */
export function noticeParts(session) {
  const { notice } = session;
  if (!(notice instanceof Refusal)) return notice ? [element("p", { className: "note" }, notice)] : [];
  /** @type {Record<string, HTMLElement[]>} */
  const waysOut = {
    conflict: [
      button(session.words.saveAnyway, () => session.save(true)),
      button("Use the file’s", () => session.discard()),
    ],
    "read-only": [inOwnCopy(session, "Start my own copy, and save there", () => session.save())],
    ...session.waysOut,
  };
  return [element("p", { className: "note error", role: "alert" }, notice.message, ...(waysOut[notice.kind] ?? []))];
}
