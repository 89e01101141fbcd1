// `npm run weight`: what opening a link fetches, gzipped. Fails if anything is over its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ensureBrowsers } from "./browsers.js";
import { ensurePackages, fail, ROOT } from "./tools.js";

ensurePackages();
ensureBrowsers();
await import("./site.js");
const { serve } = await import("../npm/server.js");
const { serveSite } = await import("./site-server.js");
const { launchChromium } = await import("./chromium.js");

/**
 * The bytes of each kind of file that the first screen fetches.
 * @param {{ url: string, close: () => void }} server
 */
async function firstScreen(server) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  /** @type {Set<string>} */
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(request.url().split("#")[0]));
  await page.goto(`${server.url}#from=a1&to=h8`);
  await page.getByText("move 6 of 6").waitFor();
  await browser.close();

  /** @type {Record<string, number>} */
  const sizes = {};
  for (const url of fetched) {
    const kind = /\.(\w+)$/.exec(url)?.[1] ?? "html";
    sizes[kind] = (sizes[kind] ?? 0) + gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  server.close();
  return sizes;
}

/** @type {[name: string, sizes: Record<string, number>, budget: number][]} */
const rows = [
  ["the site's first screen", await firstScreen(await serveSite()), 70_000],
  ["the same from the source", await firstScreen(await serve(0)), 100_000],
  [
    "knight-moves.html",
    { html: gzipSync(readFileSync(join(ROOT, "site/knight-moves.html"))).length },
    250_000,
  ],
];
const overweight = rows.filter(([name, sizes, budget]) => {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const parts = Object.entries(sizes).map(([kind, size]) => `${kind} ${size}`);
  console.log(`${String(total).padStart(7)} bytes gzipped, of ${budget}: ${name} (${parts.join(", ")})`);
  return total > budget;
});
if (overweight.length > 0) fail(`Over its budget: ${overweight.map(([name]) => name).join(", ")}.`);
