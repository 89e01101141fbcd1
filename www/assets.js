// Where the page finds its WebAssembly and its worker. The site and the one file have their own versions
// of this file, in scripts/assets.

export { default as load, formats, scene } from "./pkg/knight_moves.js";

/** A worker's first message says where its WebAssembly is. */
export function startWorker() {
  const worker = new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });
  worker.postMessage(new URL("pkg/knight_moves_bg.wasm", import.meta.url).href);
  return worker;
}
