// `npm run bench`: each speed ratio, measured side by side.

import { ensureBrowsers } from "./browsers.js";
import { run, say } from "./tools.js";

// First, while `PATH` is still the user's own: this times the binary that their `cargo` builds.
say("Timing the command line (a few minutes)");
run("cargo", ["bench", "--quiet", "--bench", "native"]);

ensureBrowsers();
await import("./site.js");
say("Timing the wasm in Chromium");
await import("../benches/browser.js");
say("Timing the page's stalls");
await import("../benches/stalls.js");
say("Timing Test my code");
await import("../benches/code.js");
say("Counting round trips");
await import("../benches/round-trips.js");
