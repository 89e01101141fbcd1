// The longest that the page is held up by the worst input that it takes, in Chromium.

import { serve } from "../npm/server.js";
import { launchChromium } from "../scripts/chromium.js";
import { LONGEST_STALL, startTiming } from "./stall-timer.js";

/** @import { Page } from "@playwright/test" */

const RUNS = 5;

/** @param {string} label @param {string} text @returns {(page: Page) => Promise<void>} */
const paste = (label, text) => async (page) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByLabel(label, { exact: true }).focus();
  await startTiming(page);
  await page.keyboard.press("ControlOrMeta+V");
};

/** @param {string} name @returns {(page: Page) => Promise<void>} */
const press = (name) => async (page) => {
  // Looking for the button holds the page up too.
  const button = await page.getByRole("button", { name, exact: true }).elementHandle();
  await startTiming(page);
  await button?.click();
};

/** @param {string} text @returns {(page: Page) => Promise<void>} */
const type = (text) => async (page) => {
  await page.keyboard.press("ControlOrMeta+Home");
  await startTiming(page);
  await page.keyboard.insertText(text);
};

/** Takes a step over the text of a full test. @param {(page: Page) => Promise<void>} step */
const afterTest = (step) => async (/** @type {Page} */ page) => {
  await page.getByRole("button", { name: "Make a test" }).click();
  await settle(page);
  await page.getByLabel("Judge input").press("ControlOrMeta+A");
  await step(page);
};

/** @param {number} moves */
const output = (moves) =>
  paste("Your output", `To get from a1 to a1 takes ${moves} knight moves.\n`.repeat(4096));

/** @param {Page} page */
async function replaceYours(page) {
  await page.getByText("Check my program's output").click();
  await output(1)(page);
  await settle(page);
  await page.keyboard.press("ControlOrMeta+A");
  await output(2)(page);
}

const row = ".#.#".repeat(512);
const map = `2048\n${`${row}\n`.repeat(2047)}K${row.slice(1)}`;

/** @type {[name: string, link: string, step: (page: Page) => Promise<void>][]} */
const ROWS = [
  ["one line of mixed directions, 495 KB", "", paste("Judge input", "a א ".repeat(99_000))],
  ["the most such text that is shown whole", "", paste("Judge input", "a א ".repeat(2000))],
  ["the same in Squares", "", paste("Squares", "a א ".repeat(2000))],
  ["5,000 lines, the most that are shown whole", "", paste("Judge input", "e2 e4\n".repeat(5000))],
  ["5,000 lines of 49 bytes, shown whole", "", paste("Judge input", `${"e2 e4 ".repeat(8)}\n`.repeat(5000))],
  [
    "2,500 lines of 199 bytes, shown whole",
    "",
    paste("Judge input", `${"e2 e4 ".repeat(33)}\n`.repeat(2500)),
  ],
  ["5,000 lines of 100 bytes", "", paste("Judge input", `${"e2 e4 ".repeat(16)}\n`.repeat(5000))],
  [
    "an output of 4,096 lines replaced by another",
    "",
    afterTest(paste("Judge input", "e2 e4\n".repeat(4096))),
  ],
  ["the same replaced by the sample's", "", afterTest(press("Sample"))],
  ["your own output of 4,096 lines replaced", "", afterTest(replaceYours)],
  ["a case typed at the top of its input", "", afterTest(type("a1 b2 "))],
  ["a grid of 500 KB as the output", "", paste("Judge input", "350")],
  ["16 MiB of lines", "", paste("Judge input", "e2 e4\n".repeat(2_796_000))],
  ["a 2048×2048 map, half blocked", "", paste("Judge input", map)],
  ["Next on 2048×2048", "#from=a1&to=bzt2048&board=2048x2048", press("Next")],
  ["Show all on 26×26", "#from=a1&to=z26&board=26x26&piece=0,1&view=distances", press("Show all")],
];

/** @param {Page} page */
async function settle(page) {
  do await page.waitForTimeout(1500);
  while ((await page.locator("[aria-busy]").count()) > 0);
}

const server = await serve(0);
const browser = await launchChromium();
try {
  for (const [name, link, step] of ROWS) {
    const stalls = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage({
        permissions: ["clipboard-read", "clipboard-write"],
        reducedMotion: "reduce",
      });
      await page.goto(server.url + link);
      await page.locator("#board:not([aria-busy])").waitFor();
      await step(page);
      await settle(page);
      stalls.push(await page.evaluate(() => Reflect.get(window, "longestStall")));
      await page.close();
    }
    const median = stalls.sort((a, b) => a - b)[(RUNS - 1) / 2];
    const verdict = median <= LONGEST_STALL ? "met" : "MISSED";
    console.log(
      `${name.padEnd(52)}${median.toFixed(0).padStart(8)} ms stall (target ${LONGEST_STALL} ms: ${verdict})`,
    );
  }
} finally {
  await browser.close();
  server.close();
}
