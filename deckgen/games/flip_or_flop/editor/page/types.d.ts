// What the editor's actions give. deckgen/games/flip_or_flop/editor/actions.py makes it. Lengths are in units, and y is up.

type Rect = [x: number, y: number, width: number, height: number];

interface Draft {
  card: { id: string; name: string; level: number; blocks: object[] };
  origins: (number | null)[];
  version: string;
}

interface Solid {
  shape: string;
  colour: string;
  name: string;
  fill: string;
  grain: "" | "upright" | "lying";
  box: Rect;
  outline: [number, number][];
  mark: { outline: string; box: Rect; isDark: boolean } | null;
}

interface Verdict {
  stands: boolean;
  faults: { block: number; words: string }[];
  margin: number | null;
  leastMargin: number;
  tilt: number | null;
  leastTilt: number;
  weakest: { left: number; right: number; y: number; words: string } | null;
  score: number;
  fitting: [number, number | null];
}

interface Judged {
  deck: Measures;
  draft: Draft;
  bodies: (Solid & { can: string[] })[];
  tray: (Solid & { left: number })[];
  verdict: Verdict | null;
  selected?: number | null;
}

interface Steps {
  module: number;
  step: number;
  fine: number;
}

interface Measures extends Steps {
  levels: number[];
}

/** What dragging and the keys work on. */
interface Workbench {
  judged: Pick<Judged, "bodies" | "tray">;
  selected: number | null;
  measures: Steps;
  change(change: () => Change | undefined): void;
  attempt(change: Change): void;
}

interface Review {
  findings: { severity: string; words: string }[];
  offers: { words: string; draft: Draft }[];
}

interface Change {
  do: string;
  block?: number;
  shape?: string;
  colour?: string;
  x?: number;
  height?: number;
}
