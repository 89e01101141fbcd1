// The headless Chromium that the tests, the benchmarks and the weight check share.

import { chromium } from "@playwright/test";
import { findBrowser } from "./browsers.js";

export function launchChromium() {
  const args = ["--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: findBrowser("chrome"), args });
}
