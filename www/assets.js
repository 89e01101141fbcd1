// Where the page finds its WebAssembly and its worker. The site and the one file have their own versions
// of this file, in scripts/assets.

import load, * as module from "./pkg/knight_moves.js";

/** @param {BufferSource} [bytes] The module's bytes, where they cannot be fetched. */
export async function loadModule(bytes) {
  await load(bytes && { module_or_path: bytes });
  return module;
}

/** A worker's first message says where its WebAssembly is. */
export function startWorker() {
  const worker = new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });
  worker.postMessage(new URL("pkg/knight_moves_bg.wasm", import.meta.url).href);
  return worker;
}
