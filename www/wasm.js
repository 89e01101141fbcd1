// The wasm that runs on the page itself. The workers load the whole module, on first use.

/** @import { Edit, MenuEntry, Opened } from "./types.js" */

/**
 * @typedef {object} Wasm
 * @property {(source?: { module_or_path: BufferSource }) => Promise<unknown>} default
 * @property {(link: string, edits: Edit[], pictures: boolean) => Opened | null} scene
 * @property {() => MenuEntry[]} menu
 */

/** @type {Wasm} */
export let wasm;

/** @param {BufferSource} [bytes] The module's bytes, where they cannot be fetched. */
export async function loadWasm(bytes) {
  // A plain `wasm-pack build` makes only the whole module, which serves as well but weighs more.
  wasm = await import("./pkg/board/knight_moves.js").catch(() => import("./pkg/knight_moves.js"));
  await wasm.default(bytes && { module_or_path: bytes });
}
