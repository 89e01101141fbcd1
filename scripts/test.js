// `npm test`: installs what is missing, builds, and runs every test.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowsers, ensurePackages, ensureWasmTools, fail, ROOT, run, say } from "./tools.js";

ensurePackages();
const mode = ensureWasmTools();
// In its usual mode, wasm-pack fetches a driver itself.
ensureBrowsers({ firefox: true, driver: mode.length > 0 });

say("Running the native tests");
run("cargo", ["test", "--quiet"]);

for (const browser of ["chrome", "firefox"]) {
  say(`Running the wasm tests in ${browser}`);
  // An exported GECKODRIVER would be used even for Chrome.
  const { GECKODRIVER, ...others } = process.env;
  const env = { WASM_BINDGEN_TEST_TIMEOUT: "120", ...(browser === "chrome" ? others : process.env) };
  const args = ["test", ...mode, "--headless", `--${browser}`];
  const { stdout } = run("wasm-pack", args, { env, stdio: ["ignore", "pipe", "inherit"] });
  console.log(
    String(stdout)
      .match(/^test .*/gm)
      ?.join("\n"),
  );
  // Tests that are not set to run in a browser are skipped, and the exit status is still 0.
  if (!/^test result: ok\. [1-9]/m.test(String(stdout))) fail(`No test ran in ${browser}.`);
}

await import("./site.js");
for (const [folder, what] of [
  ["tests/state", "the page's state"],
  ["tests/page", "the page in Chromium"],
]) {
  say(`Testing ${what}`);
  const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => join(folder, name))]);
}
