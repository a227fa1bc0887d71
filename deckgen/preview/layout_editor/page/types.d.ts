// What the layout editor's actions give. deckgen/preview/layout_editor/actions.py makes it. Lengths are in mm.

interface LayoutDraft extends EditorDraft {
  card: { id: string; name: string; lists: object[][] };
}

interface Remark {
  severity: "error" | "warning";
  words: string;
}

interface Layer {
  id: string | null;
  label: string;
  kind: string;
  parent: number | null;
  /** It counts from the corner of its frame, which the matrix puts on the card. */
  box: Rect;
  frame: Rect;
  matrix: number[];
  isDrawn: boolean;
  isFixed: boolean;
  values: Record<string, unknown>;
  /** The keys that are written for it, and all that it takes. */
  own: string[];
  keys: string[];
  findings: Remark[];
}

interface Sample {
  id: string;
  name: string;
  picture: string;
  findings: Remark[];
  why?: string;
}

interface LaidOut {
  draft: LayoutDraft;
  showing: string;
  picture: string;
  findings: Remark[];
  layers: Layer[];
  selected: number | null;
  strip: Sample[];
  size: [width: number, height: number];
  bleed: number;
  safe: Rect;
  lines: Record<string, string>;
}

interface KeySchema {
  description?: string;
  type: string | string[];
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: KeySchema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, KeySchema>;
  "x-short-for"?: string;
  "x-template"?: boolean;
  offers?: string[];
  isColour?: boolean;
}

interface LayoutReview {
  strip: Sample[];
  /** Of the worst card. */
  findings: Remark[];
  faces: number;
  reviewed: number;
  faulty: number;
  controls: Record<string, KeySchema>;
  unused: string[];
}
