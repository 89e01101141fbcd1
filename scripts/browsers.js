// Finds the browsers that the tests need and their drivers.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, run, say, TO_STDERR, which } from "./tools.js";

/** @typedef {"chrome" | "firefox"} Browser */

const { LOCALAPPDATA = "", PROGRAMFILES = "", "PROGRAMFILES(X86)": PROGRAMFILES_X86 = "" } = process.env;
/** Where programs are installed without being on `PATH`, for everyone and for one user. */
const FOLDERS = [
  "/Applications",
  join(homedir(), "Applications"),
  homedir(),
  join(homedir(), ".local"),
  LOCALAPPDATA,
  PROGRAMFILES,
  PROGRAMFILES_X86,
];

const BROWSERS = {
  chrome: {
    setting: "CHROME",
    commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    paths: [
      "Google Chrome.app/Contents/MacOS/Google Chrome",
      "Chromium.app/Contents/MacOS/Chromium",
      "Google/Chrome/Application/chrome.exe",
      "bin/chromium",
    ],
    driver: "chromedriver",
  },
  firefox: {
    setting: "FIREFOX",
    commands: ["firefox", "firefox-esr"],
    paths: [
      "Firefox.app/Contents/MacOS/firefox",
      "Mozilla Firefox/firefox.exe",
      "firefox/firefox",
      "bin/firefox",
    ],
    driver: "geckodriver",
  },
};

/** The browser that its setting names, or else the first that is found. @param {Browser} browser */
export function findBrowser(browser) {
  const { setting, commands, paths } = BROWSERS[browser];
  const named = process.env[setting];
  if (named)
    return existsSync(named)
      ? named
      : (which(named) ?? fail(`${setting} is ${named}, but there is no such program.`));
  const installed = FOLDERS.filter(Boolean).flatMap((folder) => paths.map((path) => join(folder, path)));
  return which(...commands) ?? installed.find((path) => existsSync(path));
}

/**
 * The browser, if its driver would not find it. One on `PATH` may be a launcher, which a driver refuses.
 * @param {Browser} browser
 */
export function unusualBrowser(browser) {
  const found = findBrowser(browser);
  return found === which(...BROWSERS[browser].commands) ? undefined : found;
}

/** @param {Browser} browser */
export function findDriver(browser) {
  const { driver } = BROWSERS[browser];
  return process.env[driver.toUpperCase()] || which(driver, `chromium.${driver}`);
}

/**
 * The flags that make wasm-pack test in a browser. A driver that is on `PATH` is passed on, because the
 * one that wasm-pack would fetch may not suit the browser.
 * @param {Browser} browser
 */
export function driverFlags(browser) {
  const driver = findDriver(browser);
  return [`--${browser}`, ...(driver ? [`--${BROWSERS[browser].driver}`, driver] : [])];
}

/** @param {{ firefox?: boolean, driver?: boolean }} [needs] What is needed besides Chrome. */
export function ensureBrowsers({ firefox = false, driver = false } = {}) {
  const missing = [];
  if (!findBrowser("chrome")) missing.push("chromium");
  if ((driver || missing.length > 0) && !findDriver("chrome")) missing.push("chromium-driver");
  if (firefox && !findBrowser("firefox")) missing.push("firefox-esr");
  if (missing.length > 0) install(missing);
}

/** Only root on Debian installs without asking. @param {string[]} packages By Debian's names. */
export function install(packages) {
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (!isDebian || process.getuid?.() !== 0 || !which("apt-get")) {
    fail(`Install what Debian calls ${packages.join(", ")}, or set CHROME or FIREFOX to a browser's path.`);
  }
  say(`Installing ${packages.join(", ")} (about a minute)`);
  run("apt-get", ["update", "-qq"], TO_STDERR);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { ...TO_STDERR, env });
}
