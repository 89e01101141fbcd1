// `npm start`: installs what is missing, builds, and serves the page.

import { ensureWasmTools } from "./rust.js";
import { ensurePackages } from "./tools.js";

ensureWasmTools();
ensurePackages();
await import("./build.js");
await import("../npm/bin.js");
