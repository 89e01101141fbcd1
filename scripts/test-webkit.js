// `npm run test:webkit`: the page's main jobs in WebKit, which is Safari's engine. It needs Linux.

import { install } from "./browsers.js";
import { run, which } from "./tools.js";

if (!which("WebKitWebDriver") || !which("xvfb-run")) install(["webkit2gtk-driver", "xvfb", "xauth"]);
await import("./site.js");
const test = [
  process.execPath,
  "--test",
  "--test-reporter=spec",
  "--test-concurrency=1",
  "tests/webdriver/jobs.test.js",
  "tests/webdriver/code.test.js",
];
run("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", ...test], {
  env: { ...process.env, ENGINE: "webkit" },
});
