// Finds the path in what a function returns or logs, and writes it as the format `odin` does.

import { formatLine } from "./inspect.js";

/** @import { Variables } from "../../../src/judge/drivers/javascript.js" */
/** @import { notationOf } from "../calls.js" */
/** @typedef {{ squares: string[], words: string, part: number }} Line Sentences cut a log into parts. */

/** A square in text: `3,4` with any brackets, `x: 3, y: 4`, `e2`, or a line of two numbers. */
const SQUARE =
  /(-?\d+) *, *(?:"?(?:y|c|col|column|row|rank|file)"? *[:=] *)?(-?\d+)|\b([a-h])([1-8])\b|^ *(-?\d+) +(-?\d+) *$/gi;
/** A count that is stated as the path's: `in 3 moves`, `took 3 steps`, or a line such as `Number of moves: 3`. */
const COUNT =
  /\b(?:in|took|takes?|needs?|requires?) (\d+) (?:move|step|jump)|^(?:total |number of )?moves: *(\d+)$/gim;
const COORDINATES = [
  ["x", "y"],
  ["row", "col"],
  ["row", "column"],
  ["r", "c"],
  ["file", "rank"],
  ["xPos", "yPos"],
  ["posX", "posY"],
];
/** Only the end of a long log is read. */
const MOST_TEXT = 100_000;

export class PathReader {
  #logged = "";

  /** @param {Variables} variables @param {ReturnType<typeof notationOf>} notation */
  constructor({ start, end }, notation) {
    this.start = String(start);
    this.end = String(end);
    this.notation = notation;
  }

  /** @param {string} text */
  hear(text) {
    this.#logged += text;
    if (this.#logged.length > 2 * MOST_TEXT) this.#logged = this.#logged.slice(-MOST_TEXT);
  }

  /** @param {unknown[]} values The arguments of `console.log`. */
  hearValues(values) {
    this.hear(`${formatLine(values.map((value) => textOf(value) ?? value))}\n`);
  }

  /** The line that is judged, or `null` if there is no path. @param {unknown} returned */
  answer(returned) {
    const texts = [textOf(returned) ?? "", this.#logged];
    const paths = texts.map((text) => this.#pathIn(text)).filter((path) => path.length > 0);
    // A function may return the last square, or a path still to be turned round, and log the path itself.
    const path = paths.find((one) => this.#isWhole(one)) ?? paths[0];
    if (!path) return null;
    const counts = [...texts.join("\n").matchAll(COUNT)].map(([, inSentence, alone]) =>
      Number(inSentence ?? alone),
    );
    if (Number.isInteger(Object(returned).moves)) counts.push(Object(returned).moves);
    // Of several counts, only one need be the path's.
    const count = counts.includes(path.length - 1) ? undefined : counts.at(-1);
    return `[${path.map((square) => `[${square}]`)}]${count === undefined || count < 0 ? "" : ` ${count} moves`}`;
  }

  /** @param {string[]} squares */
  #isWhole(squares) {
    return squares[0] === this.start && squares.at(-1) === this.end;
  }

  /** @param {string} text @returns {string[]} */
  #pathIn(text) {
    /** @type {Line[]} */
    const lines = [];
    let part = 0;
    for (const { squares, words } of text.split("\n").map((line) => this.#read(line))) {
      if (squares.length > 0) lines.push({ squares, words, part });
      else if (words) part += 1;
    }
    // A line may repeat the question before the path, or after it.
    const others = lines.filter(({ squares }) => !(squares.length === 2 && this.#isWhole(squares)));
    const whole = blocksOf(others)
      .map(joined)
      .findLast((path) => this.#isWhole(path));
    if (whole) return whole;
    const ends = [this.start, this.end];
    // Where the ends are one move apart, what looks like the question is also the path.
    if (lines.length > others.length && isLeap(this.start, this.end)) return ends;
    if (others.length > 0) return joined(others);
    return lines.some(({ words }) => !words) ? ends : [];
  }

  /** @param {string} line */
  #read(line) {
    const found = [...line.matchAll(SQUARE)];
    const origin = this.notation === "from 1" ? 1 : 0;
    let squares = found.map(([, x, y, file, rank, bareX, bareY]) =>
      file
        ? `${"abcdefgh".indexOf(file.toLowerCase())},${Number(rank) - 1}`
        : `${Number(x ?? bareX) - origin},${Number(y ?? bareY) - origin}`,
    );
    // Code that is asked in numbers and answers in names, or the reverse, may turn the board any way.
    const isTranslated = found.length > 0 && Boolean(found[0][3]) !== (this.notation === "names");
    if (isTranslated && !this.#isWhole(squares)) squares = [];
    const words = line.replace(SQUARE, "").replace(/[^\p{L}]/gu, "");
    if (words && squares.length > 2 && squares[2] === this.start && this.#isWhole(squares.slice(0, 2)))
      squares = squares.slice(2);
    return { squares, words };
  }
}

/** Runs of lines with the same words. A path is seldom logged in the words of a trace. @param {Line[]} lines */
function blocksOf(lines) {
  /** @type {Line[][]} */
  const blocks = [];
  for (const [i, line] of lines.entries()) {
    const before = lines[i - 1];
    if (line.words === before?.words && line.part === before.part && line.squares.length <= 2)
      blocks[blocks.length - 1].push(line);
    else blocks.push([line]);
  }
  return blocks;
}

/** The squares of some lines. A line for each move has every square twice. @param {Line[]} lines */
function joined(lines) {
  const isByMoves = lines.every(
    ({ squares }, i) => squares.length === 2 && (i === 0 || squares[0] === lines[i - 1].squares[1]),
  );
  return lines.flatMap(({ squares }, i) => (isByMoves && i > 0 ? squares.slice(1) : squares));
}

/** @param {string} from @param {string} to */
function isLeap(from, to) {
  const [[x, y], [toX, toY]] = [from, to].map((square) => square.split(",").map(Number));
  return Math.abs((toX - x) * (toY - y)) === 2;
}

/** A value as text, if it is text, a square, a list of squares, or holds such a list. @param {unknown} value @returns {string | null} */
function textOf(value) {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null) return null;
  const path = pathOf(value);
  if (path) return path;
  const holders = Array.isArray(value)
    ? value
    : Object.entries(value)
        .sort(([a], [b]) => Number(/path|route/i.test(b)) - Number(/path|route/i.test(a)))
        .map(([, inner]) => inner);
  return holders.slice(0, 20).map(pathOf).find(Boolean) ?? squareOf(value);
}

/** @param {unknown} value */
function pathOf(value) {
  if (!Array.isArray(value) && !(value instanceof Set)) return null;
  const squares = [...value].map((item) => squareOf(item));
  // A list of sentences is left to be read as lines.
  const separator = squares.some((square) => /[a-z]{2}/i.test(square ?? "")) ? "\n" : " ";
  return squares.length > 0 && squares.every(Boolean) ? squares.join(separator) : null;
}

/** @param {unknown} value @returns {string | null} */
function squareOf(value, isNested = false) {
  if (typeof value === "string") return value.replace(/^(-?\d)[ _:;|-]?(-?\d)$/, "[$1,$2]");
  if (typeof value !== "object" || value === null) return null;
  const fields = /** @type {Record<string, unknown>} */ (value);
  const keys = Array.isArray(value) ? [0, 1] : COORDINATES.find((pair) => pair.every((key) => key in value));
  if (keys)
    return keys.every((key) => /^-?\d+$/.test(typeof fields[key] === "object" ? "" : String(fields[key])))
      ? `[${keys.map((key) => fields[key])}]`
      : null;
  // A node of a search keeps its square under some name.
  return isNested
    ? null
    : (Object.entries(fields)
        .filter(([key]) => !/parent|prev|pred/i.test(key))
        .map(([, inner]) => squareOf(inner, true))
        .find((square) => square?.match(SQUARE)) ?? null);
}
