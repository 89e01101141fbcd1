// The longest that the page is held up by the worst input that it takes, in Chromium.

import { serve } from "../npm/server.js";
import { launchChromium } from "../scripts/chromium.js";

/** @import { Page } from "@playwright/test" */

const TARGET = 200;
const RUNS = 3;

/** @param {string} label @param {string} text @returns {(page: Page) => Promise<void>} */
const paste = (label, text) => async (page) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByLabel(label, { exact: true }).focus();
  await startTiming(page);
  await page.keyboard.press("ControlOrMeta+V");
};

/** @param {string} name @returns {(page: Page) => Promise<void>} */
const press = (name) => async (page) => {
  await startTiming(page);
  await page.getByRole("button", { name, exact: true }).click();
};

const row = ".#.#".repeat(512);
const map = `2048\n${`${row}\n`.repeat(2047)}K${row.slice(1)}`;

/** @type {[name: string, link: string, step: (page: Page) => Promise<void>][]} */
const ROWS = [
  ["one line of mixed directions, 495 KB", "", paste("Judge input", "a א ".repeat(99_000))],
  ["the most such text that is shown whole", "", paste("Judge input", "a א ".repeat(2000))],
  ["the same in Squares", "", paste("Squares", "a א ".repeat(2000))],
  ["5,000 lines, the most that are shown whole", "", paste("Judge input", "e2 e4\n".repeat(5000))],
  ["5,000 lines of 100 bytes", "", paste("Judge input", `${"e2 e4 ".repeat(16)}\n`.repeat(5000))],
  ["a grid of 500 KB as the output", "", paste("Judge input", "350")],
  ["16 MiB of lines", "", paste("Judge input", "e2 e4\n".repeat(2_796_000))],
  ["a 2048×2048 map, half blocked", "", paste("Judge input", map)],
  ["Next on 2048×2048", "#from=a1&to=bzt2048&board=2048x2048", press("Next")],
  ["Show all on 26×26", "#from=a1&to=z26&board=26x26&piece=0,1&view=distances", press("Show all")],
];

/** From now on, notes the longest wait of a timer that is always due. @param {Page} page */
function startTiming(page) {
  return page.evaluate(() => {
    let [last, longest] = [performance.now(), 0];
    setInterval(() => {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      Reflect.set(window, "longestStall", longest);
    });
  });
}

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
    const verdict = median <= TARGET ? "met" : "MISSED";
    console.log(
      `${name.padEnd(52)}${median.toFixed(0).padStart(8)} ms stall (target ${TARGET} ms: ${verdict})`,
    );
  }
} finally {
  await browser.close();
  server.close();
}
