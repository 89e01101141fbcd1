// The headless Chromium that the tests, the benchmarks and the weight check share.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser } from "./browsers.js";
import { ROOT } from "./tools.js";

export function launchChromium() {
  const args = ["--disable-background-networking", "--disable-component-update"];
  // A browser that is a snap may not share the system's temporary folder.
  const downloadsPath = join(ROOT, "target/downloads");
  return chromium.launch({ executablePath: findBrowser("chrome"), args, downloadsPath });
}
