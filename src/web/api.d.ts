/** A name such as "e4", or x and y from 0 at a1. */
export type Square = string | readonly number[];

export type FormatId =
  | "uva439"
  | "nakanj"
  | "poj1915"
  | "grasshopper"
  | "knightjump"
  | "luogu1443"
  | "cses3217"
  | "cses3218"
  | "gfg"
  | "leetcode1197"
  | "ccc10j5";

/** An id, or another name for the problem, such as "7562". */
export type FormatName = FormatId | (string & {});

/**
 * The fewest moves between two squares, one route that takes them, and how many routes do. The route's
 * squares are written as `from` is.
 * @throws An `Error` that names the bad argument.
 */
export function route(
  from: readonly number[],
  to: Square,
  options?: RouteOptions<Square>,
): Route<[number, number]>;
export function route(from: string, to: Square, options?: RouteOptions<Square>): Route;
export function route(
  from: Square,
  to: Square,
  options?: RouteOptions<Square>,
): Route<string | [number, number]>;
// The last overload is the one that `ReturnType` and callbacks see.
export function route(from: string, to: string, options?: RouteOptions): Route;

export interface RouteOptions<Written = string> {
  /** From 1 to 2,048; 8 if left out. */
  width?: number;
  /** From 1 to 2,048; 8 if left out. */
  height?: number;
  /** A leap's two lengths, each from 0 to 2,048, or a name; the knight if left out. */
  piece?: readonly number[] | "knight" | "camel" | "zebra" | "giraffe";
  /** Squares that cannot be landed on. */
  blocked?: readonly Written[];
  /** Which shortest route, from 0. `distances` has no use for it. */
  index?: number;
}

export interface Route<Written = string> {
  /** `null` if there is no route. */
  moves: number | null;
  /** The squares, with both ends. Empty if there is no route. */
  path: Written[];
  /** How many shortest routes there are, up to 2^53 − 1. */
  routes: number;
  /** Whether there are more than that. */
  routes_capped: boolean;
}

export interface InputError {
  /** From 1. */
  line: number;
  /** From 1, in visible characters. */
  column: number;
  message: string;
}

export interface Answer {
  /** The answers to the cases that could be read. */
  output: string;
  /** The first 100 errors. */
  errors: InputError[];
  /** How many more errors there are. */
  more_errors: number;
  /** What is worth saying but is no error, such as a heading that was skipped. */
  notes: string[];
  /** How many cases were answered. */
  cases: number;
  /** The id of the format that was taken, or `null` if none was recognised. */
  format: FormatId | null;
  /** The ids of the formats that may have been meant. Each has a note that says why. */
  other_formats: FormatId[];
}

export interface Format {
  id: FormatId;
  /** The judges and problems that use it. */
  judge: string;
  /** Its input and output, in a line. */
  conventions: string;
  /** A short valid input. */
  sample: string;
  /** How many cases a generated test has, unless a number is given. */
  usual_cases: number;
}

export interface Distances {
  width: number;
  height: number;
  /** Indexed by `y * width + x`, with −1 where there is no route. */
  moves: Int32Array;
}

export interface Check {
  outcome: "accepted" | "wrong_answer" | "wrong_format";
  cases: number;
  /** How many cases have a wrong answer or none. */
  wrong: number;
  causes: { id: string; sure: boolean; text: string }[];
}

export interface GenerateOptions {
  /** The same seed gives the same test; 1 if left out. */
  seed?: number;
  /** Refused where an input is always one case. */
  cases?: number;
}
