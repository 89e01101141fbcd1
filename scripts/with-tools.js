// `npm run with-tools -- COMMAND …`: runs a command with the WebAssembly tools on `PATH`.

import { ensureWasmTools } from "./rust.js";
import { fail, run } from "./tools.js";

const [command, ...args] = process.argv.slice(2);
if (!command) fail("Usage: npm run with-tools -- COMMAND [ARGUMENT …]");
ensureWasmTools();
run(command, args);
