export interface RouteOptions {
  /** From 1 to 2,048; 8 if left out. */
  width?: number;
  /** From 1 to 2,048; 8 if left out. */
  height?: number;
  /** A leap's two lengths, each from 0 to 2,048, or a name; the knight if left out. */
  piece?: readonly number[] | "knight" | "camel" | "zebra" | "giraffe";
  /** Squares that cannot be landed on. */
  blocked?: readonly string[];
}

export interface Route {
  /** `null` if there is no route. */
  moves: number | null;
  /** The squares, with both ends. Empty if there is no route. */
  path: string[];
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
  format: string | null;
  /** The ids of the formats that may have been meant. Each has a note that says why. */
  other_formats: string[];
}

export interface Format {
  id: string;
  /** The judges and problems that use it. */
  judge: string;
  /** Its input and output, in a line. */
  conventions: string;
  /** A short valid input. */
  sample: string;
  /** How many cases a generated test has, unless a number is given. */
  usual_cases: number;
}
