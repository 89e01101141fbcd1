// `npm test`: installs what is missing, builds, and runs every test.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { driverFlags, ensureBrowsers, unusualBrowser } from "./browsers.js";
import { ensureWasmTools } from "./rust.js";
import { ensurePackages, fail, ROOT, run, say } from "./tools.js";

const mode = ensureWasmTools();
ensurePackages();
// In its usual mode, wasm-pack fetches a driver itself.
const mustSupplyDrivers = mode.includes("no-install");
ensureBrowsers({ firefox: true, driver: mustSupplyDrivers });

say("Running the native tests");
run("cargo", ["test", "--quiet"]);

for (const browser of /** @type {const} */ (["chrome", "firefox"])) {
  say(`Running the wasm tests in ${browser}`);
  // A driver looks for its browser only in the usual places.
  const capabilities = join(ROOT, "target/webdriver.json");
  const options = browser === "chrome" ? "goog:chromeOptions" : "moz:firefoxOptions";
  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ [options]: { binary: unusualBrowser(browser) } }));
  // An exported GECKODRIVER would be used even for Chrome, so the drivers go by flag alone.
  const { GECKODRIVER, CHROMEDRIVER, ...others } = process.env;
  const env = { WASM_BINDGEN_TEST_TIMEOUT: "120", WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities, ...others };
  const args = ["test", ...mode, "--headless", ...driverFlags(browser)];
  const advice = `If no test began, as after "http status: 404", put a driver for this version of ${browser} on PATH.`;
  const { stdout } = run("wasm-pack", args, { env, stdio: ["ignore", "pipe", "inherit"] }, advice);
  const summary = String(stdout).match(/^test .*/gm) ?? [];
  console.log(summary.join("\n"));
  // Tests that are not set to run in a browser are skipped, and the exit status is still 0.
  if (!/^test result: ok\. [1-9]/m.test(String(stdout))) fail(`No test ran in ${browser}.`);
}

await import("./site.js");
const FOLDERS = {
  "tests/setup": "the set-up",
  "tests/state": "the page's state and the API",
  "tests/page": "the page in Chromium",
  "tests/webdriver": "the page in Firefox",
};
for (const [folder, what] of Object.entries(FOLDERS)) {
  say(`Testing ${what}`);
  const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => join(folder, name))]);
}
