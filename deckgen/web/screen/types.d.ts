// What the page holds. deckgen/targets/screen/files.py makes it. Lengths are in mm.

interface Shown {
  id: string;
  name: string;
  words: string;
  front: string;
  back: string | null;
  size: [width: number, height: number];
}

interface Thing extends Shown {
  deck: string;
  kind: "card" | "token" | "tile" | "board" | "mat" | "standee";
  turn: number;
}

interface TableFacts {
  things: Record<string, Thing>;
  /** Each has a place for a wide window, and one for a tall. */
  piles: { name: string; wide: [number, number]; tall: [number, number]; things: string[]; isFaceUp: boolean }[];
  players: [fewest: number, most: number];
}

interface SiteGame {
  key: string;
  title: string;
  tagline: string;
  version: string;
  rules: Shown[];
  table: TableFacts;
  play: { module: string; facts: unknown } | null;
}

interface Site {
  title: string;
  words: Record<string, string[]>;
  games: SiteGame[];
}

/** Where a game is played. The signal says that the player has left. */
interface Room {
  game: SiteGame;
  main: HTMLElement;
  signal: AbortSignal;
}

interface Lying {
  key: string;
  isUp: boolean;
}

/** Its place is that of its middle, and its last thing is on top. */
interface Pile {
  id: number;
  name: string;
  x: number;
  y: number;
  angle: number;
  things: Lying[];
}

interface TableState {
  piles: Pile[];
  hands: string[][];
  turn: number;
}
