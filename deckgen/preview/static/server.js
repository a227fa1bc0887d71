// The page's side of the server: the state that it follows, and the requests that it may make.

/** @param {Document} page */
const tokenIn = (page) => page.querySelector("meta[name=token]")?.getAttribute("content") ?? "";
let token = tokenIn(document);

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
    throw new Refusal("deckgen has stopped. Run it again to carry on.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, answer.kind);
  return answer;
}

export async function follow() {
  let isLost = false;
  for (;;) {
    const earlier = state;
    try {
      if (isLost && !(await meetNewRun())) return;
      state = await (await fetch(`/state?${isLost ? "" : earlier.version}`)).json();
    } catch {
      isLost = true;
      news.dispatchEvent(new Event("lost"));
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    news.dispatchEvent(new Event(state.version === earlier.version && !isLost ? "same" : "change"));
    isLost = false;
  }
}

/**
 * Each run has its own token. One of another spec gets a fresh page, so that no work crosses over to it.
 * Says whether this page can go on: it lives a moment longer, and must not take the other spec's state.
 */
async function meetNewRun() {
  const page = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
  const { specPath } = await (await fetch("/state")).json();
  if (specPath === state.specPath) {
    token = tokenIn(page);
    return true;
  }
  sessionStorage.clear();
  location.reload();
  return false;
}

/** @type {(gameKey: string, cardId: string) => [Game, Card] | undefined} */
export function findCard(gameKey, cardId) {
  const game = state.games.find((own) => own.key === gameKey);
  const card = game?.groups.flatMap((group) => group.cards).find((own) => own.id === cardId);
  return game && card && [game, card];
}
