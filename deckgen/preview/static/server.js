// The page's side of the server: the state that it follows, and the requests that it may make.

const token = document.querySelector("meta[name=token]")?.getAttribute("content") ?? "";

/** @type {State} */
export let state = { version: "", spec: "", specPath: "", stale: false, games: [], findings: [] };

/** Fires "change" for each new state, "same" when there is none, and "lost" when deckgen does not answer. */
export const news = new EventTarget();

export class Refusal extends Error {
  /** @param {string} message @param {string} [kind] */
  constructor(message, kind = "") {
    super(message);
    this.kind = kind;
  }
}

/** @type {(path: string, request: object) => Promise<unknown>} */
export async function post(path, request) {
  const headers = { "Content-Type": "application/json", "X-Deckgen-Token": token };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(request) }).catch(() => {
    throw new Refusal("deckgen has stopped. Run it again and reload; your work is kept.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, answer.kind);
  return answer;
}

export async function follow() {
  for (;;) {
    const earlier = state.version;
    try {
      state = await (await fetch(`/state?${earlier}`)).json();
    } catch {
      news.dispatchEvent(new Event("lost"));
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    news.dispatchEvent(new Event(state.version === earlier ? "same" : "change"));
  }
}

/** @type {(gameKey: string, cardId: string) => [Game, Card] | undefined} */
export function findCard(gameKey, cardId) {
  const game = state.games.find((own) => own.key === gameKey);
  const card = game?.groups.flatMap((group) => group.cards).find((own) => own.id === cardId);
  return game && card && [game, card];
}
