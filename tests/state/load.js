// The page's state, in Node: the real wasm, and no browser.

import { readFileSync } from "node:fs";
import init from "../../www/pkg/knight_moves.js";
import { loadWasm } from "../../www/wasm.js";

globalThis.ImageData = class ImageData {};

export const bytesOf = (folder) =>
  readFileSync(new URL(`../../www/${folder}/knight_moves_bg.wasm`, import.meta.url));

await loadWasm(bytesOf("pkg/board"));
await init({ module_or_path: bytesOf("pkg") });
