// Firefox, or WebKit where ENGINE says so.

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { findDriver, unusualBrowser } from "../../scripts/browsers.js";
import { ROOT, which } from "../../scripts/tools.js";
import { until } from "../common/page.js";

export const isWebKit = process.env.ENGINE === "webkit";
mkdirSync(join(ROOT, "target"), { recursive: true });
export const downloads = mkdtempSync(join(ROOT, "target/downloads-"));

// Selenium fetches a driver if there is none. It need not report that to anyone.
process.env.SE_AVOID_STATS = "true";
const builder = new Builder();
let webKit;
if (isWebKit) {
  const port = await findFreePort();
  webKit = new remote.DriverService(which("WebKitWebDriver"), {
    port,
    args: [`--port=${port}`],
    loopback: true,
  });
  builder.usingServer(await webKit.start()).withCapabilities({ browserName: "MiniBrowser" });
} else {
  const options = new firefox.Options()
    .addArguments("-headless")
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", downloads)
    .setPreference("browser.download.alwaysOpenPanel", false);
  if (unusualBrowser("firefox")) options.setBinary(unusualBrowser("firefox"));
  builder
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(findDriver("firefox")));
}
export const driver = await builder.build();
await driver.manage().window().setRect({ width: 1300, height: 950 });

after(async () => {
  await driver.quit().finally(() => webKit?.kill());
  rmSync(downloads, { recursive: true });
});

export const find = (css) => driver.findElement({ css });
export const click = (css) => find(css).click();
export const type = (css, text) => find(css).sendKeys(text);
export const visit = (url) => driver.get(url);
export const evaluate = (action, ...args) => driver.executeScript(action, ...args);

export const read = (selector, property) =>
  evaluate((selector, property) => document.querySelector(selector)?.[property] ?? "", selector, property);
export const says = (selector, expected) => until(() => read(selector, "textContent"), expected);
