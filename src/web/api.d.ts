// What the API takes. What it returns is generated from results.rs.

/** A name such as "e4", or x and y from 0 at a1. */
export type Square = string | readonly number[];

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

export interface GenerateOptions {
  /** The same seed gives the same test; 1 if left out. */
  seed?: number;
  /** Refused where an input is always one case. */
  cases?: number;
}
