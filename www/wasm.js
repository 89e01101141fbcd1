// The wasm that runs on the page itself. The worker loads the whole module, on first use.

import * as assets from "./assets.js";

/** @import { Format, Opened } from "./pkg/knight_moves.js" */

/** @type {Omit<Format, "conventions">[]} The worker has the conventions. */
export let formats;

export async function loadWasm() {
  await assets.load();
  formats = assets.formats();
}

/**
 * The scene of a link after some edits, unless that is a job for the worker.
 * @param {string} link
 * @param {[key: string, value: string][]} edits
 * @returns {Opened | null}
 */
export function openScene(link, edits) {
  return JSON.parse(assets.scene(link, String(new URLSearchParams(edits)), false));
}
