// What the game is given. deckgen/games/flip_or_flop/screen/facts.py makes it. Lengths are in units, and y is up.

type Spot = [x: number, y: number];
/** Straight, or with a centre a quarter circle. */
type Edge = [start: Spot, end: Spot, centre: Spot | null];
type Slab = [left: number, right: number, bottom: Edge, top: Edge];
type FlatFace = [left: number, right: number, y: number];

/** One of the pool's blocks, set down in one way. Others are named by their places among the sorts. */
interface Sort extends Solid {
  /** The same for those that cannot be told apart from the front. */
  look: string;
  weight: number;
  centre: Spot;
  slabs: Slab[];
  soles: FlatFace[];
  tops: FlatFace[];
  next: Record<string, number>;
  reflected: number;
}

interface Placed {
  sort: Sort;
  x: number;
  y: number;
}

interface TowerCard extends Shown {
  blocks: [sort: number, x: number, y: number][];
}

interface TowerFacts {
  rounds: number;
  levels: { number: number; name: string; cheats: boolean; cards: TowerCard[] }[];
  teams: { name: string; cheats: Shown[] }[];
  sorts: Sort[];
  pool: [sort: number, count: number][];
  measures: Steps & { slack: number; finger: number };
}

interface TowerSettings {
  teams: number;
  blocks: "screen" | "table";
  goggles: "picture" | "hands" | "none";
  camera: boolean;
}

interface MatchState {
  settings: TowerSettings;
  round: number;
  token: number;
  /** The ids of the cards that each team has won, and of the cheats that it has played. */
  won: string[][];
  spent: string[][];
  /** Of the cards that are no longer in their piles. */
  drawn: string[];
  seconds: number;
}

/** One team's part in a round. */
interface Go {
  team: number;
  card: TowerCard;
  level: number;
  cheat?: Shown;
}

interface Timing {
  studySeconds: number;
  seconds: number;
  looks: number;
}

type Outcome = "right" | "wrong" | "unfinished";
