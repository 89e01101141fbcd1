// Where the page finds its WebAssembly and its worker. The site and the one file have their own versions
// of this file, in scripts/assets.

export { default as load, formats, scene } from "./pkg/knight_moves.js";

/** @typedef {typeof import("./code/section.js")} TesterModule */

/** A worker's first message says where its WebAssembly is. */
export function startWorker() {
  const worker = new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });
  worker.postMessage(new URL("pkg/knight_moves_bg.wasm", import.meta.url).href);
  return worker;
}

/** The place for code, which `npm run site` bundles. @param {number} attempt @returns {Promise<TesterModule>} */
export function loadTester(attempt) {
  return import(`./pkg/tester.js?attempt=${attempt}`);
}

export const TESTER_ADVICE = "It needs npm: run “npm run site”, and press again.";
/** The folder that holds Pyodide, if any does. @type {string | null} */
export const PYODIDE = "node_modules/pyodide/";
