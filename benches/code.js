// Test my code in Chromium: the time from the press to the verdict, and the page's longest stall meanwhile.

import { readFileSync } from "node:fs";
import { serve } from "../npm/server.js";
import { launchChromium } from "../scripts/chromium.js";
import { LONGEST_STALL, startTiming } from "./stall-timer.js";

const RUNS = 3;

/** @param {string} name */
const solution = (name) => readFileSync(new URL(`solutions/${name}`, import.meta.url), "utf8");
const odin = solution("odin.js");
const padding = Array.from(
  { length: 1500 },
  (_, i) => `const helper${i} = (a, b) => knightMoves(a, b)?.slice(${i});\n`,
);

/** @type {[name: string, code: string, verdict: string, targetSeconds?: number][]} */
const ROWS = [
  ["JavaScript, odin", odin, "Accepted", 3],
  ["Python, uva439, with Pyodide's start", solution("uva439.py"), "Accepted", 15],
  ["JavaScript that leaves the board", odin.replace("at < 0", "at < -1"), "Wrong answer"],
  ["JavaScript near the limit of its size", odin + padding.join(""), "Accepted"],
  ["an endless loop that logs", "function knightMoves(a, b) { for (;;) console.log(a); }", "Too slow"],
  [
    "a flood of output",
    'require("fs").readFileSync(0);\nfor (;;) console.log("To get from ".repeat(99));',
    "Wrong answer",
  ],
];

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[(RUNS - 1) / 2];
/** @param {number} value @param {number} target @param {string} unit */
const against = (value, target, unit) => `(target ${target} ${unit}: ${value <= target ? "met" : "MISSED"})`;

const server = await serve(0);
const browser = await launchChromium();
try {
  for (const [name, code, verdict, target] of ROWS) {
    const [times, stalls] = /** @type {number[][]} */ ([[], []]);
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage({ reducedMotion: "reduce" });
      await page.goto(server.url);
      await page.click("#open-tester");
      await page.fill("#code", code);
      await page.waitForTimeout(500);
      await startTiming(page);
      const pressed = performance.now();
      await page.click("#run");
      const said = await page.waitForFunction(
        () => document.querySelector("#test-result")?.textContent,
        null,
        { timeout: 120_000 },
      );
      times.push((performance.now() - pressed) / 1000);
      if (!String(await said.jsonValue()).startsWith(verdict))
        throw new Error(`${name}: ${await said.jsonValue()}`);
      await page.waitForTimeout(500);
      stalls.push(await page.evaluate(() => Reflect.get(window, "longestStall")));
      await page.close();
    }
    const [time, stall] = [median(times), median(stalls)];
    console.log(
      `${name.padEnd(52)}${time.toFixed(1).padStart(8)} s ${target ? against(time, target, "s") : ""}`,
    );
    console.log(`${stall.toFixed(0).padStart(60)} ms stall ${against(stall, LONGEST_STALL, "ms")}`);
  }
} finally {
  await browser.close();
  server.close();
}
