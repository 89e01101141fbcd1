// The wasm that runs on the page itself. The workers load the whole module, on first use.

import { loadModule } from "./parts.js";

/** @import { Edit, MenuEntry, Opened } from "./types.js" */

/**
 * @typedef {object} Wasm
 * @property {(link: string, edits: Edit[], isWorker: boolean) => Opened | null} scene
 * @property {() => MenuEntry[]} menu
 */

/** @type {Wasm} */
export let wasm;

/** @param {BufferSource} [bytes] The module's bytes, where they cannot be fetched. */
export async function loadWasm(bytes) {
  wasm = await loadModule(bytes);
}
