// A call is an expression that asks the code for one case. Its variables say which problem it is for.

/** @import { Program } from "./sandbox.js" */
/**
 * @typedef {object} Call
 * @property {string} format
 * @property {string} call
 * @property {boolean} isNamed Whether the code itself points to it.
 * @property {string} [ifWrong] The call that was likelier meant, if this one fails too.
 */
/**
 * @typedef {object} Reading What is made of code before it is run.
 * @property {Call[]} calls The likeliest first.
 * @property {string | null} typedCall The student's own, as it will be made.
 * @property {boolean} readsInput
 * @property {string} nameClash What to say if two of its files give one name different meanings.
 * @property {(calls: string[]) => Program} program
 */

const SITES = [
  { format: "leetcode1197", name: "minknightmoves", variables: ["x", "y"] },
  { format: "gfg", name: "minsteptoreachtarget", variables: ["knightPos", "targetPos", "n"] },
];

/**
 * The call that LeetCode or GeeksforGeeks would make of a function, if either would.
 * @param {string} callee How the function is reached.
 * @param {string} name
 * @param {number} parameters How many it needs.
 * @returns {Call[]}
 */
export function functionFor(callee, name, parameters) {
  const named = SITES.find((site) => site.name === name.toLowerCase());
  const site = named ?? SITES.find(({ variables }) => variables.length === parameters);
  return site
    ? [{ format: site.format, call: `${callee}(${site.variables.join(", ")})`, isNamed: site === named }]
    : [];
}

/** The format whose variables a call uses. @param {string} call */
export function formatOf(call) {
  if (/\b(start|end)(1|Name)?\b/.test(call)) return "odin";
  return SITES.findLast(({ variables }) => variables.every((name) => call.split(/\W+/).includes(name)))
    ?.format;
}

/** How an Odin call writes its squares. @param {string} call */
export function notationOf(call) {
  return /\bstartName\b/.test(call) ? "names" : /\bstart1\b/.test(call) ? "from 1" : "from 0";
}
