// One press of Test. The trial is Rust's, in a worker: this reads the code for it, and runs what it asks.

import { LAYOUTS } from "../../src/judge/drivers/javascript.js";
import { grouped } from "../dom.js";
import { formatOf } from "./calls.js";
import { readJavaScript } from "./javascript/read.js";
import { connect } from "./jobs.js";
import { questionOf, verdictOf } from "./outcome.js";
import { fetchPython, readPython } from "./python/read.js";
import { Sandbox, UnreadableCode } from "./sandbox.js";

/** @import { Tested } from "../pkg/knight_moves.js" */
/** @import { Page } from "./button.js" */
/** @import { Call, Reading } from "./calls.js" */
/** @import { PastRun, Result } from "./outcome.js" */
/** @import { Submission } from "./state.js" */

const LONGEST_CODE = 100_000;

/**
 * @param {Submission} submission
 * @param {Page} page
 * @param {AbortSignal} signal Ends all of it. The promise may then never settle.
 * @param {(progress: string) => void} report
 * @returns {Promise<Result>}
 */
export async function test(submission, page, signal, report) {
  const { problem, call } = submission;
  let { language } = submission;
  try {
    const code = tidied(submission.code);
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
    const { beforeInput, lastResorts } = callsToTry(reading, problem, isPython);
    if (isPython) {
      await fetchPython(page.pyodide, signal, report);
      report("starting Python");
    }
    const calls = [...beforeInput, ...lastResorts];
    const sandbox = new Sandbox(reading.program(calls.map((one) => one.call)));
    signal.throwIfAborted();
    signal.addEventListener("abort", () => sandbox.stop());
    await sandbox.start();

    /** @type {PastRun[]} */
    const runs = [];
    /** @param {Call[]} candidates @returns {Promise<Tested | undefined>} */
    const trial = (candidates, readsInput = false) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = async ({ data }) => {
          if (typeof data === "string") return report(data);
          const reply = signal.aborted ? null : await sandbox.run(data).catch(reject);
          if (!reply) return;
          runs.push({ ...data, ...reply, output: "" });
          port1.postMessage(reply);
        };
        ask("testCode", [port2, code, candidates, readsInput, problem, isPython], [port2]).then(
          resolve,
          reject,
        );
      });
    try {
      let tested =
        (await trial(beforeInput, reading.readsInput && !reading.typedCall)) ?? (await trial(lastResorts));
      if (!tested) return { language, ...questionOf(runs, reading, { problem, isPython }) };
      const found = tested.call;
      const ifWrong = calls.find((one) => one.call === found)?.ifWrong ?? found;
      if (tested.failure && ifWrong !== found)
        tested = (await trial(calls.filter((one) => one.call === ifWrong))) ?? tested;
      return { language, ...verdictOf(tested, runs, reading) };
    } catch (error) {
      const { line, log } = runs.at(-1) ?? {};
      return { language, question: /** @type {Error} */ (error).message, line, log };
    }
  } catch (error) {
    if (error instanceof UnreadableCode) return { language, syntaxError: error.message, line: error.line };
    return { language, question: /** @type {Error} */ (error).message };
  }
}

/** The code without what a chat or a web page puts in and around it. Its lines keep their numbers. @param {string | Blob} pasted */
function tidied(pasted) {
  if (typeof pasted !== "string" || pasted.length > LONGEST_CODE)
    throw new Error(
      `the code is over the limit of ${grouped(LONGEST_CODE)} characters. Paste only your solution`,
    );
  if (!pasted.trim()) throw new Error("there is no code yet. Paste your solution above");
  const parts = pasted.replaceAll("\u00a0", " ").split(/^ *```[\w+]* *$/m);
  const isFenced = parts.length % 2 === 1 && parts.length > 1;
  return parts.map((part, place) => (isFenced && place % 2 === 0 ? part.replace(/.+/g, "") : part)).join("");
}

/**
 * The calls to try before standard input, and those to try if nothing else fits.
 * @param {Reading} reading
 * @param {string | null} problem
 * @param {boolean} isPython
 * @returns {{ beforeInput: Call[], lastResorts: Call[] }}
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
    return { beforeInput: [{ format, call: typedCall, isNamed: true }], lastResorts: [] };
  }
  const fitting = calls.filter((one) => !problem || one.format === problem);
  if (!readsInput || problem === "odin") return { beforeInput: fitting, lastResorts: [] };
  // A function in a program that reads its input is most often only a part of it.
  const named = fitting.filter(({ isNamed }) => isNamed);
  return {
    beforeInput: named.filter((one) => one.format !== "odin"),
    lastResorts: named.filter((one) => one.format === "odin"),
  };
}
