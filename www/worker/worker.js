// Runs the wasm's heavy work away from the page.

import { isLarge } from "../bulk.js";
import { excerpt, sizeOf } from "../judge/content.js";
import init, {
  allowSizes,
  answerBytes,
  caseAt,
  checkBytes,
  formats,
  makeTest,
  scene,
} from "../pkg/knight_moves.js";

/** @import { Answer } from "../pkg/knight_moves.js" */
/** @import { Edit, Finding, Opened, Place, ShownCase, Verdict } from "../types.js" */
/** @import { Content } from "../judge/content.js" */
/** @typedef {typeof JOBS} Jobs */

/**
 * Refuses what is too large before any of it is read.
 * @param {Content} input
 * @param {Content} [output]
 */
async function read(input, output = "") {
  allowSizes(sizeOf(input), sizeOf(output));
  /** @param {Content} content */
  const bytesOf = async (content) =>
    typeof content === "string"
      ? new TextEncoder().encode(content)
      : new Uint8Array(await content.arrayBuffer());
  return Promise.all([input, output].map(bytesOf));
}

/**
 * A Blob reaches the page without being copied there.
 * @param {string} text
 * @returns {Content}
 */
function pack(text) {
  return isLarge(text) ? new Blob([text]) : text;
}

const JOBS = {
  /** @param {string} link @param {Edit[]} edits @returns {Promise<Opened>} */
  async scene(link, edits) {
    return scene(link, edits, true);
  },
  excerpt,
  /** @param {Content} input @param {string | null} format */
  async answer(input, format) {
    const [bytes] = await read(input);
    const { answer, isSquares } = /** @type {{ answer: Answer, isSquares: boolean }} */ (
      answerBytes(bytes, format)
    );
    const isBlank = answer.cases === 0 && answer.errors.length === 0;
    const details = formats().find(({ id }) => id === (isBlank ? format : answer.format)) ?? null;
    return { ...answer, isSquares, details, output: pack(answer.output) };
  },
  /**
   * @param {Content} input
   * @param {string | null} format
   * @param {Place | null} place Without one, the first case.
   * @param {Finding | undefined} finding
   * @returns {Promise<ShownCase | null>}
   */
  async caseAt(input, format, place, finding) {
    const [bytes] = await read(input);
    const cursor = Uint32Array.from(place ? [place.line, place.column] : []);
    return caseAt(
      bytes,
      format,
      cursor,
      Uint32Array.from(finding?.square ?? []),
      Int32Array.from(finding?.faultyRoute ?? []),
    );
  },
  /**
   * @param {Content} input
   * @param {string | null} format
   * @param {Content} output
   * @returns {Promise<Verdict | null>}
   */
  async check(input, format, output) {
    const [inputBytes, outputBytes] = await read(input, output);
    return checkBytes(inputBytes, outputBytes, format);
  },
  /** @param {string} format @param {number} seed @returns {Promise<{ text: string, description: string }>} */
  async generate(format, seed) {
    return makeTest(format, seed);
  },
  /** @param {string} format */
  async sample(format) {
    return formats().find(({ id }) => id === format)?.sample ?? "";
  },
};

/** Gives an ArrayBuffer the two members of a Blob that the jobs use. @param {unknown} arg */
function asBlob(arg) {
  return arg instanceof ArrayBuffer ? { size: arg.byteLength, arrayBuffer: async () => arg } : arg;
}

const ready = init();

/** @param {MessageEvent<{ job: keyof Jobs, args: unknown[] }>} event */
self.onmessage = async ({ data }) => {
  try {
    await ready;
    postMessage({ started: true });
    postMessage({ result: await Reflect.apply(JOBS[data.job], null, data.args.map(asBlob)) });
  } catch (error) {
    const isCrash = error instanceof WebAssembly.RuntimeError;
    postMessage({
      error: isCrash ? "the browser ran out of memory for this" : /** @type {Error} */ (error).message,
    });
  }
};
