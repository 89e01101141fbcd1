// One press of Test. The trial is Rust's, in a worker: this reads the code for it, and runs what it asks.

import { LAYOUTS } from "../../src/judge/drivers/javascript.js";
import { grouped } from "../dom.js";
import { formatOf } from "./calls.js";
import { readJavaScript } from "./javascript/read.js";
import { connect } from "./jobs.js";
import { fetchPython, readPython } from "./python/read.js";
import { Sandbox, UnreadableCode } from "./sandbox.js";

/** @import { Language, Tested } from "../pkg/knight_moves.js" */
/** @import { Page } from "./button.js" */
/** @import { Call, Reading } from "./calls.js" */
/** @import { Reply, Request } from "./sandbox.js" */
/** @import { Submission } from "./state.js" */
/**
 * @typedef {object} Result It has `tested`, or `syntaxError`, or a `question`; or else the language is
 *   one that does not run here.
 * @property {Language | null} language
 * @property {string | null} [format]
 * @property {Tested} [tested]
 * @property {string} [syntaxError]
 * @property {string} [question] Why there is no verdict, and what to do.
 * @property {boolean} [asksForCall]
 * @property {number} [line] The line of the code that it is about.
 * @property {string} [log]
 */

/** @typedef {Request & Omit<Reply, "output">} PastRun */

const LONGEST_CODE = 100_000;

/**
 * @param {Submission} submission
 * @param {Page} page
 * @param {AbortSignal} signal Ends all of it. The promise may then never settle.
 * @param {(progress: string) => void} report
 * @returns {Promise<Result>}
 */
export async function test({ code, language: chosen, problem, call }, page, signal, report) {
  let language = chosen;
  try {
    if (typeof code !== "string" || code.length > LONGEST_CODE)
      throw new Error(
        `the code is over the limit of ${grouped(LONGEST_CODE)} characters. Paste only your solution`,
      );
    if (!code.trim()) throw new Error("there is no code yet. Paste your solution above");
    const ask = await connect(page, signal);
    const recognised = await ask("recogniseCode", [code]);
    language ??= recognised.language;
    if (!language)
      throw new Error(
        "it is not clear which language this is. Choose one under Language. A judge's input goes under Judge input",
      );
    if (language !== "javaScript" && language !== "python")
      return { language, format: problem ?? recognised.format };

    const isPython = language === "python";
    const reading = (isPython ? readPython : readJavaScript)(code, call.trim() || null);
    const [calls, lastResorts] = callsToTry(reading, problem, isPython);
    if (isPython) {
      if (!page.pyodide)
        throw new Error(
          "this single file tests only JavaScript. Test Python on the site that the file came from, or on your own machine with the knight command",
        );
      await fetchPython(page.pyodide, signal, report);
      report("starting Python");
    }
    const sandbox = new Sandbox(reading.program([...calls, ...lastResorts].map((one) => one.call)));
    signal.throwIfAborted();
    signal.addEventListener("abort", () => sandbox.stop());
    await sandbox.start();

    /** @type {PastRun[]} */
    const runs = [];
    /** @param {Call[]} calls @param {boolean} readsInput */
    function trial(calls, readsInput) {
      const { port1, port2 } = new MessageChannel();
      return new Promise((resolve, reject) => {
        port1.onmessage = async ({ data }) => {
          if (typeof data === "string") return report(data);
          const reply = signal.aborted ? null : await sandbox.run(data).catch(reject);
          if (!reply) return;
          runs.push({ ...data, ...reply, output: "" });
          port1.postMessage(reply);
        };
        ask("testCode", [port2, String(code), calls, readsInput, problem, isPython], [port2]).then(
          resolve,
          reject,
        );
      });
    }
    try {
      /** @type {Tested | undefined} */
      const tested =
        (await trial(calls, reading.readsInput && !reading.typedCall)) ?? (await trial(lastResorts, false));
      return {
        language,
        ...(tested ? verdictOf(tested, runs, reading) : nothingFits(runs, reading, problem)),
      };
    } catch (error) {
      const { line, log } = runs.at(-1) ?? {};
      return { language, question: /** @type {Error} */ (error).message, line, log };
    }
  } catch (error) {
    if (error instanceof UnreadableCode) return { language, syntaxError: error.message, line: error.line };
    return { language, question: /** @type {Error} */ (error).message };
  }
}

/**
 * The calls to try before standard input, and those to try if nothing else fits.
 * @param {Reading} reading
 * @param {string | null} problem
 * @param {boolean} isPython
 * @returns {[Call[], Call[]]}
 */
function callsToTry({ calls, typedCall, readsInput }, problem, isPython) {
  const format = typedCall ? formatOf(typedCall) : problem;
  if (isPython && format === "odin")
    throw new Error("The Odin Project's exercise is tested only in JavaScript. Choose another problem");
  if (typedCall) {
    if (problem && !(problem in LAYOUTS))
      throw new Error(
        "a program for this problem reads standard input. Empty the field Call, or choose another problem",
      );
    if (!format || (problem && format !== problem))
      throw new Error(
        "the call does not use the problem's variables, which are listed under it. Correct it, or empty that field",
      );
    return [[{ format, call: typedCall, isNamed: true }], []];
  }
  const fitting = calls.filter((one) => !problem || one.format === problem);
  if (!readsInput || problem === "odin") return [fitting, []];
  // A function in a program that reads its input is most often only a part of it.
  const named = fitting.filter(({ isNamed }) => isNamed);
  return [named.filter((one) => one.format !== "odin"), named.filter((one) => one.format === "odin")];
}

/** @param {Tested} tested @param {PastRun[]} runs @param {Reading} reading */
function verdictOf(tested, runs, { doubt }) {
  if (tested.failure && doubt) return { question: `it failed a test, but ${doubt}` };
  const own = runs.filter(({ format, call }) => format === tested.format && call === tested.call);
  const shown = own.find(({ input }) => input === tested.failure?.input) ?? own[0];
  const crash = own.find(({ input, line }) => input === shown.input && line);
  return {
    tested,
    format: tested.format,
    log: shown.log,
    line: tested.outcome === "crashed" ? crash?.line : 0,
  };
}

/** Asks for what could not be found. @param {PastRun[]} runs @param {Reading} reading @param {string | null} problem */
function nothingFits(runs, { readsInput, typedCall }, problem) {
  const [first] = runs;
  const obstacle = runs.find(({ ending, line, call }) => ending === "unsupported" && (line > 0 || !call));
  if (obstacle) return { question: obstacle.errors, line: obstacle.line, log: obstacle.log };
  const log = first?.log;
  if (typedCall)
    return {
      question: `${typedCall} gave no answer that could be read. Correct the call, or empty that field`,
      log,
    };
  if (problem && !(problem in LAYOUTS))
    return {
      question:
        "a program for this problem reads standard input, and no reading of it was found in the code. Paste the whole program, or choose another problem",
    };
  const alike = runs.every(({ exception }) => exception && exception === first.exception) && first;
  const crash = alike ? ` Every try ended with ${alike.exception} (${alike.errors}).` : "";
  const line = alike ? alike.line : 0;
  if (readsInput && !problem) {
    const question = `it did not answer the sample of any problem that is known here.${crash} Choose yours under Problem, and press Test again`;
    return { question, log, line };
  }
  const tried = first ? ` The first to be tried was ${first.call}.${crash}` : "";
  const advice =
    "Write how to call yours under Call, such as knightMoves(start, end), which must return or log its path";
  return {
    question: `no function was found that answers a case.${tried} ${advice}`,
    asksForCall: true,
    log,
    line,
  };
}
