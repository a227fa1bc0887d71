// What /state gives. deckgen/preview/snapshot.py makes it.

type Side = "front" | "back" | "mirrored";
type View = Side | "sheets" | "booklet";

interface Card extends Record<Side, string> {
  id: string;
  name: string;
  words: string;
  row: Record<string, string>;
  facts?: string;
  score?: number;
  steps?: string;
  isEditable?: boolean;
}

interface ChartRow {
  label: string;
  colour: string;
  scores: Record<string, number>;
  median: number;
  band: [number, number];
  outliers: string[];
}

interface Game {
  key: string;
  title: string;
  shape: string;
  hasRows: boolean;
  hasOwnBack: boolean;
  isMirrored: boolean;
  groups: { title: string; cards: Card[] }[];
  sheets: string[];
  booklet: string[];
  newCard: string | null;
  chart?: { title: string; rows: ChartRow[] };
}

interface Finding {
  code: string;
  severity: "error" | "warning";
  message: string;
  hint: string;
  place: string;
  excerpt: string;
  shownOn: [game: string, card: string][];
}

interface State {
  version: string;
  spec: string;
  specPath: string;
  stale: boolean;
  games: Game[];
  findings: Finding[];
}

/** What a game's editor is opened with. */
interface EditorStart {
  game: string;
  cardId: string | null;
  /** The card that a layout is shown on. */
  showing?: string;
  action?: "copy" | "delete";
  /** Unsaved work to carry on with. */
  draft?: KeptDraft;
}

interface EditorDraft {
  card: { id: string; name: string };
  /** Of what it was opened from, unless it is new. */
  version: string;
}

interface EditorWords<Draft> {
  noun: string;
  saveAnyway: string;
  saved(draft: Draft): string;
  title(draft: Draft, cardId: string | null): string;
}

// biome-ignore lint/suspicious/noExplicitAny: each editor has its own kinds of draft and answer
type AnySession = import("./session.js").Session<any, any, any>;

interface Tally {
  title: string;
  bars: [label: string, cards: string[]][];
  is_upright: boolean;
}

/** An editor's unsaved work, as deckgen/preview/drafts.py keeps it. */
interface KeptDraft {
  /** Of its file. It changes with every step. */
  key?: string;
  /** It stays the same. */
  id: string;
  game: string;
  /** Of the card that it changes, unless it is a new one. */
  cardId: string | null;
  title: string;
  /** All that is left of it is what Undo or Redo would bring back. */
  isDiscarded: boolean;
  work: unknown;
}
