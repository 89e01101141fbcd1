// Times the wasm beside the JavaScript yardsticks, in Chromium.

import { readFileSync } from "node:fs";
import { serve } from "../npm/server.js";
import { launchChromium } from "../scripts/chromium.js";

/**
 * Runs in the page. Each row is a name, our median time, theirs, and the target ratio.
 * @param {string[]} modules The addresses of the wasm's module and of the yardsticks.
 * @returns {Promise<{ rows: [string, number, number, number][], growth: string[] }>}
 */
async function measure(modules) {
  const [wasm, baseline] = await Promise.all(modules.map((address) => import(address)));
  await wasm.default();

  /**
   * The two sides take turns, after a warm-up.
   * @param {(() => unknown)[]} sides
   */
  function race(...sides) {
    const rounds = Array.from({ length: 3 + 15 }, () =>
      sides.map((side) => {
        const start = performance.now();
        side();
        return performance.now() - start;
      }),
    ).slice(3);
    const median = (/** @type {number} */ side) =>
      rounds.map((round) => round[side]).sort((a, b) => a - b)[7];
    return /** @type {[number, number]} */ ([median(0), median(1)]);
  }

  let seed = 439;
  const pick = (/** @type {string} */ from) => {
    seed = (seed * 48271) % 2147483647;
    return from[seed % 8];
  };
  const square = () => pick("abcdefgh") + pick("12345678");
  const lines = (/** @type {number} */ length) =>
    Array.from({ length }, () => `${square()} ${square()}\n`).join("");
  const text = lines(200_000);
  const answer = () => wasm.answer(text).output;
  const route = () => wasm.route("a1", "all1000", { width: 1000, height: 1000 });
  const search = () => baseline.search(1000, 0, 999_999);
  if (answer() !== baseline.answerBySearch(text) || answer() !== baseline.answerByTable(text)) {
    throw new Error("answer: the outputs differ");
  }
  if (route().moves !== search()[999_999]) throw new Error("route: the distances differ");

  /** @type {[string, number, number, number][]} */
  const rows = [
    ["answer, 200,000 lines / answerBySearch", ...race(answer, () => baseline.answerBySearch(text)), 50],
    ["answer, 200,000 lines / answerByTable", ...race(answer, () => baseline.answerByTable(text)), 10],
    ["route, 1,000×1,000 / search", ...race(route, search), 1.5],
  ];
  const longer = lines(2_000_000);
  /**
   * @param {string} name
   * @param {number} work
   * @param {number[]} times
   */
  const grows = (name, work, [small, large]) =>
    `${name}: ${work}× the work takes ${(large / small).toFixed(1)}× the time`;
  const growth = [
    grows(
      "answer",
      10,
      race(answer, () => wasm.answer(longer)),
    ),
    grows(
      "route",
      4.2,
      race(route, () => wasm.route("a1", "bzt2048", { width: 2048, height: 2048 })),
    ),
  ];
  return { rows, growth };
}

const server = await serve(0);
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  const yardsticks = `${server.url}baseline.js`;
  const body = readFileSync(new URL("yardsticks/baseline.js", import.meta.url));
  await page.route(yardsticks, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await page.goto(server.url);
  const { rows, growth } = await page.evaluate(measure, [`${server.url}www/pkg/knight_moves.js`, yardsticks]);
  for (const [name, ours, theirs, target] of rows) {
    const [a, b, ratio] = [ours, theirs, theirs / ours].map((value) => value.toFixed(2).padStart(8));
    const verdict = theirs / ours >= target ? "met" : "MISSED";
    console.log(
      `${name.padEnd(52)}${a} ms /${b} ms${ratio}× as fast (target ${target.toFixed(2)}×: ${verdict})`,
    );
  }
  for (const line of growth) console.log(`    ${line}`);
} finally {
  await browser.close();
  server.close();
}
