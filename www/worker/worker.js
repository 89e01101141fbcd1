// Runs the wasm's heavy work away from the page.

import load, {
  allowSizes,
  answerText,
  caseAt,
  checkText,
  formatId,
  formats,
  makeTest,
  recogniseCode,
  scene,
  testCode,
} from "../pkg/knight_moves.js";
import { excerpt, read, textOf } from "../text.js";

/** @import { Finding } from "../pkg/knight_moves.js" */
/** @typedef {typeof JOBS} Jobs */
/** @typedef {string | Blob} Whole */

/**
 * Refuses what is too large before any of it is read.
 * @param {Whole} input
 * @param {Whole} [output]
 */
function readBoth(input, output = "") {
  allowSizes(new Blob([input]).size, new Blob([output]).size);
  return Promise.all([read(input), read(output)]);
}

/** @param {Whole} whole @param {number} line */
async function excerptOf(whole, line) {
  return excerpt(await read(whole), line);
}

const JOBS = {
  /** @param {string} link @param {[string, string][]} edits */
  scene: (link, edits) => JSON.parse(scene(link, String(new URLSearchParams(edits)), true)),
  /** @param {string} id */
  conventions: (id) => formats().find((format) => format.id === id)?.conventions,
  makeTest,
  inputExcerpt: excerptOf,
  yoursExcerpt: excerptOf,
  codeExcerpt: excerptOf,
  formatId,
  recogniseCode,
  /** @param {Whole} whole @param {string | null} format */
  async answer(whole, format) {
    const [input] = await readBoth(whole);
    const { answer, isSquares, isCode } = answerText(input, format);
    return { ...answer, isSquares, isCode, output: textOf(answer.output) };
  },
  /**
   * @param {Whole} whole
   * @param {string | null} format
   * @param {number[]} place A line and a column, or nothing for the first case.
   * @param {Finding | null} finding
   */
  async caseAt(whole, format, place, finding) {
    const [input] = await readBoth(whole);
    const faulty = Int32Array.from(finding?.faultyRoute.flat() ?? []);
    return caseAt(input, format, Uint32Array.from(place), Uint32Array.from(finding?.square ?? []), faulty);
  },
  /** @param {Whole} input @param {string | null} format @param {Whole} output */
  async check(input, format, output) {
    return checkText(...(await readBoth(input, output)), format);
  },
  /**
   * @param {MessagePort} port To the page, which has the code run.
   * @param {[code: string, calls: object[], readsInput: boolean, problem: string | null, isPython: boolean]} args
   */
  testCode(port, ...args) {
    /** @param {string} format @param {string} call @param {string} input @param {number} seconds */
    const run = (format, call, input, seconds) =>
      new Promise((resolve) => {
        port.onmessage = ({ data }) => resolve(data);
        port.postMessage({ format, call, input, seconds });
      });
    return testCode({ run, report: (/** @type {string} */ progress) => port.postMessage(progress) }, ...args);
  },
};

/** @param {MessageEvent<{ job: keyof Jobs, args: unknown[] }>} event */
async function work({ data }) {
  try {
    postMessage({ result: await Reflect.apply(JOBS[data.job], null, data.args) });
  } catch (error) {
    const { cause = error, message } = /** @type {Error} */ (error);
    const isCrash = cause instanceof WebAssembly.RuntimeError;
    postMessage({ error: isCrash ? "the browser ran out of memory for this" : message, isCrash });
  }
}

// The first message says where the wasm is, and its answer says whether that loaded.
self.onmessage = ({ data }) => {
  self.onmessage = work;
  load({ module_or_path: data }).then(
    () => postMessage(true),
    () => postMessage(false),
  );
};
