// The page's state, in Node: the real wasm, and no browser.

import init from "../../npm/node.js";
import { loadWasm } from "../../www/wasm.js";

await init();
await loadWasm();
