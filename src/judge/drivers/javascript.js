// Feeds a JavaScript function the cases of a judge's input.

/** @typedef {Record<string, number | number[] | string>} Variables What a call may use, for one case. */

/**
 * For each format that has a function: how many numbers come before the cases, how many a case has, and
 * what they are called.
 * @type {Record<string, { skipped: number, each: number, variables: (numbers: number[]) => Variables }>}
 */
export const LAYOUTS = {
  odin: {
    skipped: 0,
    each: 4,
    variables: ([x, y, toX, toY]) => ({
      start: [x, y],
      end: [toX, toY],
      start1: [x + 1, y + 1],
      end1: [toX + 1, toY + 1],
      startName: `${"abcdefgh"[x]}${y + 1}`,
      endName: `${"abcdefgh"[toX]}${toY + 1}`,
    }),
  },
  leetcode1197: { skipped: 0, each: 2, variables: ([x, y]) => ({ x, y }) },
  gfg: {
    skipped: 1,
    each: 5,
    variables: ([n, x, y, toX, toY]) => ({ knightPos: [x, y], targetPos: [toX, toY], n }),
  },
};

/** @param {string} format @param {string} input @returns {Generator<Variables>} */
export function* casesOf(format, input) {
  const { skipped, each, variables } = LAYOUTS[format];
  const numbers = (input.match(/-?\d+/g) ?? []).map(Number);
  for (let at = skipped; at < numbers.length; at += each) yield variables(numbers.slice(at, at + each));
}
