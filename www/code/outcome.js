// What a trial comes to: a verdict with its log, or a question where no way to run the code was found.

import { LAYOUTS } from "../../src/judge/drivers/javascript.js";

/** @import { Language, Tested } from "../pkg/knight_moves.js" */
/** @import { Reading } from "./calls.js" */
/** @import { Reply, Request } from "./sandbox.js" */
/**
 * @typedef {object} Result It has `tested`, or `syntaxError`, or a `question`; or else the language is
 *   one that does not run here.
 * @property {Language | null} [language]
 * @property {string | null} [format]
 * @property {Tested} [tested]
 * @property {string[]} [notes] On how the code was run.
 * @property {string} [syntaxError]
 * @property {string} [question] Why there is no verdict, and what to do.
 * @property {boolean} [asksForCall]
 * @property {number} [line] The line of the code that it is about.
 * @property {string} [log]
 */
/** @typedef {Request & Omit<Reply, "output">} PastRun */

/** @param {Tested} tested @param {PastRun[]} runs @param {Reading} reading @returns {Result} */
export function verdictOf(tested, runs, { calls, nameClash, typedCall }) {
  if (tested.failure && nameClash) return { question: `it failed a test, but ${nameClash}` };
  const own = runs.filter(({ format, call }) => format === tested.format && call === tested.call);
  const ofFailure = own.filter(({ input }) => input === tested.failure?.input);
  const { log, note } = ofFailure[0] ?? own[0];
  const named = calls.filter(({ isNamed }) => isNamed).map(({ call }) => call);
  const isStandIn = !typedCall && tested.call && named.length > 0 && !named.includes(tested.call);
  const standIn = isStandIn
    ? `${named[0]} gave no answer that could be read, so ${tested.call} was tested in its place.`
    : "";
  const line = tested.outcome === "crashed" ? ofFailure.find((run) => run.line)?.line : 0;
  return { tested, format: tested.format, notes: [standIn, note].filter(Boolean), log, line };
}

/**
 * Asks for what could not be found.
 * @param {PastRun[]} runs
 * @param {Reading} reading
 * @param {{ problem: string | null, isPython: boolean }} choices
 * @returns {Result}
 */
export function questionOf(runs, { calls, readsInput, typedCall }, { problem, isPython }) {
  const obstacle = runs.find(({ ending, line, call }) => ending === "unsupported" && (line > 0 || !call));
  if (obstacle) return { question: obstacle.errors, line: obstacle.line, log: obstacle.log };
  const [first] = runs;
  const hasOneCrash =
    runs.length > 0 && runs.every(({ exception }) => exception && exception === first.exception);
  const crash = hasOneCrash ? ` Every try ended with ${first.exception} (${first.errors}).` : "";
  /** @param {string} question */
  const asking = (question, asksForCall = false) => ({
    question,
    asksForCall,
    notes: first?.note ? [first.note] : [],
    log: first?.log,
    line: hasOneCrash ? first.line : 0,
  });

  if (problem && !(problem in LAYOUTS))
    return asking(
      "a program for this problem reads standard input, and no reading of it was found in the code. Paste the whole program, or choose another problem",
    );
  if (readsInput && !problem && !typedCall)
    return asking(
      `its answers to a few cases did not show which problem it is for.${crash} Choose yours under Problem, and press Test again`,
    );
  if (first?.returned && (typedCall || calls[0].isNamed)) {
    const isNothing = ["undefined", "null"].includes(first.returned);
    const hint = isNothing ? " A search that compares two arrays with === never finds its end." : "";
    return asking(
      `${first.call} gave no path for any case that was tried. For the first, it returned ${first.returned}. It must return or log the squares of its path.${hint} If another call gives the path, write that under Call`,
      true,
    );
  }
  if (typedCall)
    return asking(`${typedCall} gave no answer that could be read. Correct the call, or empty that field`);
  if (isPython)
    return asking(
      "Python is tested as a program that reads standard input, or as a class Solution for LeetCode or GeeksforGeeks, and neither was found. The Odin Project's exercise is tested only in JavaScript",
    );
  const tried = first ? ` The first to be tried was ${first.call}.${crash}` : "";
  return asking(
    `no function was found that answers a case.${tried} Write how to call yours under Call, such as board.findPath(start, end), which must return or log its path`,
    true,
  );
}
