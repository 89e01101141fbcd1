// Where the page finds its WebAssembly and its worker. `npm run site` puts other versions of this file
// in its place.

import * as built from "./pkg/knight_moves.js";

/** @param {BufferSource} [bytes] The module's bytes, where they cannot be fetched. */
export async function loadModule(bytes) {
  // Every build writes the file above, so it tells whether the last one also made a light module.
  const module = await (Reflect.get(built, "light")?.() ?? built);
  await module.default(bytes && { module_or_path: bytes });
  return module;
}

export function startWorker() {
  return new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });
}
