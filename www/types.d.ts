// What the wasm's internal exports return. A square is its index: rank × width + file.
// tests/state/types.test.js fails if the wasm returns anything else.

export type Rgb = [number, number, number];

/** A key and its value. src/scene/edit.rs has the keys. */
export type Edit = [key: string, value: string];

export interface Opened {
  scene: Scene;
  /** What could not be used of the link. */
  faults: string[];
  /** Each edit, and why it was not made if it was not. */
  edits: { key: string; value: string; refusal: string | null }[];
}

export interface Scene {
  /** The shortest link that shows this scene. */
  link: string;
  width: number;
  height: number;
  labels: string;
  piece: string;
  /** What the text fields hold. `blocked` is `null` where there are too many to list. */
  fields: { squares: string; width: string; height: string; a: string; b: string; blocked: string | null };
  files: string[];
  ranks: number[];
  /** Empty when the board is a picture. */
  cells: Cell[];
  picture: ImageData | null;
  /** How many squares are blocked. */
  blocked: number;
  from: number | null;
  to: number | null;
  jumps: Uint32Array;
  /** Every second part is a square's name. */
  sentence: string[];
  route: Uint32Array;
  listed: Listed[];
  routeNumber: number;
  routes: number;
  routesCapped: boolean;
  /** Whether the distances were asked for. */
  distances: boolean;
  parents: boolean;
  /** Given when the distances are shown, asked for or not. */
  reach: Reach | null;
  view: "route" | "all" | "try" | "search";
  /** Each is a square and the one leapt to. */
  leaps: Uint32Array[];
  /** The route of a faulty search, as files and ranks. It may leave the board. */
  faulty: number[][];
  practice: Practice | null;
  step: Step | null;
}

/** A square of a route. The middle of a long one is left out. */
export interface Listed {
  moves: number;
  name: string;
}

export interface Cell {
  /** The chess name, which links use. */
  square: string;
  /** The name to show. */
  name: string;
  isBlocked: boolean;
  /** `place` is the square's place in the queue. */
  visit: { place: number; distance: number; colour: Rgb; parent: number | null } | null;
}

export interface Reach {
  reached: number;
  farthest: number;
  /** For the legend, from near to far. */
  colours: Rgb[];
}

export interface Practice {
  trail: Uint32Array;
  listed: Listed[];
  /** The number of the first hop that no shortest route makes. */
  strayed: number | null;
  /** The hop after the trail, if the piece cannot make it. `to` is `null` off the board. */
  illegal: { to: number | null; name: string } | null;
  hasArrived: boolean;
  sentence: string;
}

export interface Step {
  number: number;
  last: number;
  stops: number[];
  /** The lines of the pseudocode that ran. */
  lines: { id: string; note: string }[];
  sentence: string;
  taken: number;
  queued: number;
  current: number | null;
  new: Uint32Array;
  walk: Uint32Array;
}

export interface MenuEntry {
  id: string;
  judge: string;
}

export interface ShownCase {
  line: number;
  /** `null` when the case is too large to draw. */
  scene: Scene | null;
  /** What to say of it then. */
  caption: string | null;
}

export interface Place {
  line: number;
  column: number;
}

export interface Finding {
  text: string;
  inInput: Place | null;
  inOutput: Place | null;
  /** The file and the rank, where the case is one square of a grid. */
  square: number[] | null;
  /** What was expected and what came, where this is a wrong case. */
  mistake: string | null;
  /** A whole input that holds just this case. */
  input: string | null;
  /** The judge's two numbers for each point of the route that the faulty search took. */
  faultyRoute: number[];
}

export interface Verdict {
  format: string;
  isAccepted: boolean;
  headline: string;
  findings: Finding[];
  advice: string[];
  /** The ids of the formats that may have been meant. */
  otherFormats: string[];
  wantsFullerTest: boolean;
}
