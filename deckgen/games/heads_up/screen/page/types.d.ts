// What the game is given. deckgen/games/heads_up/screen/facts.py makes it. Lengths are in mm.

interface HeadFacts {
  board: Shown;
  squares: [x: number, y: number, width: number, height: number][];
  across: number;
  heads: (Shown & { card: string })[];
  target: number;
  mostPlayers: number;
}

interface Standing {
  head: number;
  isUpsideDown: boolean;
}

/** What is on each square, row by row. */
type Layout = (Standing | null)[];

interface HeadSettings {
  game: 1 | 2;
  players: number;
  target: number;
  byRows: boolean;
}

/** With one player, the device has the second score, and always leads. */
interface HeadMatch {
  settings: HeadSettings;
  played: number;
  tokens: number[];
  layout: Layout;
}
