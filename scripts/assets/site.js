// The site's www/assets.js. The build fills in the files' names, and the formats, which the light module lacks.

import "../../www/boot.js";
import { initSync } from "../../www/pkg/board/knight_moves.js";

export { scene } from "../../www/pkg/board/knight_moves.js";
export const formats = () => process.env.FORMATS;

/** This is lighter than wasm-bindgen's own loader. */
export async function load() {
  const response = await fetch(String(process.env.LIGHT_WASM));
  if (!response.ok) throw new Error(`status ${response.status}`);
  initSync({ module: await WebAssembly.compile(await response.arrayBuffer()) });
}

export function startWorker() {
  const worker = new Worker(String(process.env.WORKER));
  worker.postMessage(process.env.WHOLE_WASM);
  return worker;
}

/** A browser remembers an import that failed, so each attempt has its own address. @param {number} attempt */
export const loadTester = (attempt) => import([process.env.TESTER, attempt].join("?attempt="));
export const TESTER_ADVICE = "Press again. If this goes on, reload.";
export const PYODIDE = process.env.PYODIDE;
