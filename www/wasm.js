// The wasm that runs on the page itself. The workers load the whole module, on first use.

import { loadModule } from "./assets.js";

/** @type {{ scene: typeof import("./pkg/knight_moves.js").scene, formats: import("./pkg/knight_moves.js").Format[] }} */
export let wasm;

/** @param {BufferSource} [bytes] The module's bytes, where they cannot be fetched. */
export async function loadWasm(bytes) {
  const { scene, formats } = await loadModule(bytes);
  wasm = { scene, formats: formats() };
}
