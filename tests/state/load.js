// The page's state, in Node: the real wasm, and no browser.

import { readFileSync } from "node:fs";
import { loadWasm } from "../../www/wasm.js";

globalThis.ImageData = class ImageData {};

await loadWasm(readFileSync(new URL("../../www/pkg/knight_moves_bg.wasm", import.meta.url)));
