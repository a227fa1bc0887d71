// What /state gives. deckgen/preview/snapshot.py makes it.

type Side = "front" | "back" | "mirrored";
type View = Side | "sheets" | "booklet";

interface Card extends Record<Side, string> {
  id: string;
  name: string;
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
  groups: { title: string; cards: Card[] }[];
  sheets: string[];
  booklet: string[];
  newCard: string | null;
  balanceTitle?: string;
  chart?: ChartRow[];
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
  isCopy?: boolean;
}
