// `npm run weight`: what opening a link fetches, gzipped. Fails if anything is over its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ensureBrowsers } from "./browsers.js";
import { fail, ROOT } from "./tools.js";

ensureBrowsers();
await import("./site.js");
const { serve } = await import("../npm/server.js");
const { launchChromium } = await import("./chromium.js");

/** The files that the first screen fetches. */
async function firstScreen() {
  const [server, browser] = [await serve(0), await launchChromium()];
  const page = await browser.newPage();
  /** @type {Set<string>} */
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(request.url().split("#")[0]));
  await page.goto(`${server.url}#from=a1&to=h8`);
  await page.getByText("move 6 of 6").waitFor();
  await browser.close();
  const files = await Promise.all([...fetched].map(async (url) => (await fetch(url)).arrayBuffer()));
  server.close();
  return files;
}

/** @type {[name: string, files: (ArrayBuffer | Buffer)[], budget: number][]} */
const rows = [
  ["the site's first screen", await firstScreen(), 75_000],
  ["knight-moves.html", [readFileSync(join(ROOT, "site/knight-moves.html"))], 350_000],
];
const overweight = rows.filter(([name, files, budget]) => {
  const sizes = files.map((file) => gzipSync(file).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${String(total).padStart(7)} bytes gzipped, of ${budget}: ${name} (${sizes.join(" + ")})`);
  return total > budget;
});
if (overweight.length > 0) fail(`Over its budget: ${overweight.map(([name]) => name).join(", ")}.`);
