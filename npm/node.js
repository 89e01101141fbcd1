// The same API in Node, which cannot `fetch` the wasm from a file.

import { readFile } from "node:fs/promises";
import load from "./index.js";

export * from "./index.js";

/** @type {typeof load} */
export default async function init(source) {
  const wasm = new URL("../www/pkg/knight_moves_bg.wasm", import.meta.url);
  return load(source ?? { module_or_path: await readFile(wasm) });
}
