// Finds the ways in which JavaScript code might be called. The trial tries them.

import { functionFor } from "../calls.js";
import { functionsIn } from "./functions.js";
import { namesIn, nodesIn } from "./syntax.js";

/** @import { AnyNode, Literal } from "acorn" */
/** @import { Call } from "../calls.js" */
/** @import { Statement } from "./statements.js" */
/** @typedef {[start: string, end: string]} Ends The variables that stand for the two squares. */
/** @typedef {{ node: AnyNode, literals: Literal[] }} Demonstration A call with its squares written out. */

/** @type {Record<string, Ends>} */
const ENDS = { from0: ["start", "end"], from1: ["start1", "end1"], names: ["startName", "endName"] };
/** What the name of a function that finds a path may hold, the likeliest last. */
const LIKELY = [
  /move/i,
  /find|solve|search|bfs|travers/i,
  /path|route|travail/i,
  /knight/i,
  /knights?(moves|travail)/i,
];
const NAME = /^[a-h][1-8]$/i;
const PAIR = /^\d,\d$/;
const MOST_CALLS = 150;
const LONGEST_DEMONSTRATION = 200;

/**
 * @param {string} code
 * @param {Statement[]} statements
 * @param {Set<string>} known The names that a call may use.
 * @returns {Call[]}
 */
export function callsIn(code, statements, known) {
  const demonstrations = statements.flatMap(({ node }) => demonstrationsIn(node, known));
  const countings = countingsFor(demonstrations);
  const shown = demonstrations.flatMap((one) => countings.map((ends) => withVariables(code, one, ends)));

  /** @param {{ name: string }} method */
  const likelihood = ({ name }) => LIKELY.findLastIndex((words) => words.test(name));
  const functions = functionsIn(statements).sort((a, b) => likelihood(b) - likelihood(a));
  const guessed = functions.flatMap(({ name, callee, parameters, withEnds }) => {
    const calls = [...countings, ENDS.names].flatMap((ends) => withEnds(...ends) ?? []);
    const isNamed = callee === "knightMoves" && shown.length === 0;
    return [
      ...calls.map((call) => ({ format: "odin", call, isNamed })),
      ...functionFor(callee, name, parameters),
    ];
  });

  /** @type {Map<string, Call>} */
  const distinct = new Map(shown.map((call) => [call, { format: "odin", call, isNamed: true }]));
  for (const one of guessed) if (!distinct.has(one.call)) distinct.set(one.call, one);
  const calls = [...distinct.values()]
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed))
    .slice(0, MOST_CALLS);
  // Bounds of 0 and 8 are wrong under either counting, and code that compares with 0 most likely counts from it.
  const isFrom0 = countings[0] === ENDS.from0 && /(>=|<) *0\b/.test(code);
  return calls.map((one) => ({
    ...one,
    ifWrong: isFrom0 ? one.call.replace(/\b(start|end)1\b/g, "$1") : one.call,
  }));
}

/** Only code that counts from 1 has a square with an 8, unless that is meant to be refused. @param {Demonstration[]} demonstrations */
function countingsFor(demonstrations) {
  const values = demonstrations.flatMap(({ literals }) =>
    literals.flatMap(({ value }) => String(value).split(",")),
  );
  const [has0, has8] = [values.includes("0"), values.includes("8")];
  if (has0 && !has8) return [ENDS.from0];
  if (has8 && !has0) return [ENDS.from1, ENDS.from0];
  return [ENDS.from0, ENDS.from1];
}

/**
 * The innermost of each comes first.
 * @param {AnyNode} root
 * @param {Set<string>} known
 * @returns {Demonstration[]}
 */
export function demonstrationsIn(root, known) {
  const calls = nodesIn(root).filter(
    ({ type, start, end }) => /^(Call|New)Expression/.test(type) && end - start < LONGEST_DEMONSTRATION,
  );
  return calls
    .sort((a, b) => a.end - b.end)
    .flatMap((node) => {
      const inner = nodesIn(node);
      const all = inner.filter((one) => one.type === "Literal");
      const numbers = all.filter(({ value }) => typeof value === "number");
      const squares = all.filter(({ value }) => NAME.test(String(value)) || PAIR.test(String(value)));
      const literals = numbers.length === 4 ? numbers : squares.length === 2 ? squares : null;
      const hasMinus = inner.some(({ type }) => type === "UnaryExpression");
      return literals && !hasMinus && namesIn(node).every((name) => known.has(name))
        ? [{ node, literals }]
        : [];
    });
}

/**
 * A demonstration as a call for any case.
 * @param {string} code
 * @param {Demonstration} demonstration
 * @param {Ends} [counting]
 */
export function withVariables(code, { node, literals }, counting = ENDS.from0) {
  /** @param {Literal} literal @param {number} place */
  function variableFor({ value }, place) {
    if (typeof value === "number") return `${counting[place >> 1]}[${place % 2}]`;
    if (PAIR.test(String(value))) return `String(${counting[place]})`;
    return ENDS.names[place] + (/^[A-H]/.test(String(value)) ? ".toUpperCase()" : "");
  }
  let [text, at] = ["", node.start];
  for (const [place, literal] of literals.entries()) {
    text += code.slice(at, literal.start) + variableFor(literal, place);
    at = literal.end;
  }
  // `[start[0], start[1]]` is `start`.
  return (text + code.slice(at, node.end))
    .replace(/\s+/g, " ")
    .replace(/\[ ?(\w+)\[0\], ?\1\[1\] ?\]/g, "$1");
}
