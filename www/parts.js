// Where the page finds its WebAssembly and its worker. `npm run site` puts other versions of this file
// in its place.

import * as built from "./pkg/knight_moves.js";

/** @param {BufferSource} [bytes] The module's bytes, where they cannot be fetched. */
export async function loadModule(bytes) {
  // `npm run build` exports `light`. A plain `wasm-pack build` does not, and then the whole module serves.
  const module = await (Reflect.get(built, "light")?.() ?? built);
  await module.default(bytes && { module_or_path: bytes });
  return module;
}

export function startWorker() {
  return new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });
}
