// Where the page is served from, and what it says when it cannot start.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";
import { serve } from "../../npm/server.js";
import {
  addressIs,
  browser,
  button,
  clickSquares,
  download,
  enter,
  field,
  holds,
  open,
  says,
  site,
  source,
  square,
} from "./harness.js";

const fileAt = (path) => new URL(`../../${path}`, import.meta.url).href;
const { dependencies } = JSON.parse(readFileSync(new URL(fileAt("package.json"))));

for (const [name, url, options] of [
  ["the source", source.url, {}],
  ["the one file, with the network off", fileAt("site/knight-moves.html"), { offline: true }],
]) {
  test(`${name} does the main jobs`, async () => {
    const page = await open("#from=a1&to=h8&step=1", options, url);
    await says(page, "#step-sentence", /queue b3 and c2/);
    await button(page, "Route").click();
    await clickSquares(page, "e2", "e4");
    await square(page, "e4").dragTo(square(page, "e5"));
    await page.goBack();
    await addressIs(page, "#from=e2&to=e4");
    await enter(page, { Squares: "e2 c3 e4" });
    await says(page, "#coach", /^You reached e4/);
    await button(page, "Sample").click();
    await holds(page, "Judge output", /^To get from e2 to e4/);
    await page.getByText("Check my program's output").click();
    await field(page, "Your output").fill((await download(page, "Download")).replace("takes 4", "takes 2"));
    await says(page, "#verdict", /^Wrong answer: 1 of 8 cases\.The one wrong answer is too low by 2\.Hint/);
    await page.evaluate(() => location.assign("#from=a1&to=cv100&board=100x100"));
    await says(page, "#answer", /takes 66 knight/);
  });
}

test("the site's first screen needs only the page and the light module", async () => {
  const page = await browser.newPage();
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url().split("#")[0]));
  await page.goto(`${site.url}#from=a1&to=h8`);
  await says(page, "#answer", /takes 6/);
  assert.deepEqual([...asked].map((url) => url.slice(site.url.length).replace(/-\w+/, "")).sort(), [
    "",
    "knight.wasm",
  ]);
});

test("the site's files have hashes in their names, and it still has the API and the one file", async () => {
  const names = readdirSync(new URL(fileAt("site")));
  assert.deepEqual(names.filter((name) => !/-\w{8}\.\w+$/.test(name)).sort(), [
    "LICENSE",
    "index.html",
    "knight-moves.html",
    `pyodide-${dependencies.pyodide}`,
    "www",
  ]);
  const page = await open();
  const moves = await page.evaluate(async () => {
    const api = await import("./www/pkg/knight_moves.js");
    await api.default();
    return api.route("e2", "e4").moves;
  });
  assert.equal(moves, 2);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download for offline use").click(),
  ]);
  assert.equal(file.suggestedFilename(), "knight-moves.html");
});

test("the server gives out the site and www/, and no other files", async (t) => {
  const server = await serve(0);
  t.after(server.close);
  const status = async (path) => (await once(get(server.url, { path }), "response"))[0].resume().statusCode;
  for (const path of [
    "/?a=b",
    "/knight-moves.html",
    "/www/main.js",
    "/www/pkg/knight_moves.js",
    `/pyodide-${dependencies.pyodide}/pyodide.mjs`,
  ])
    assert.equal(await status(path), 200, path);
  for (const path of [
    "/Cargo.toml",
    "/.git/HEAD",
    "/../package.json",
    "/www/../npm/bin.js",
    "/www/%2e%2e/npm/bin.js",
    "/www/",
  ]) {
    assert.equal(await status(path), 404, path);
  }
});

test("opened from a file, index.html leads to the one file, with its link", async () => {
  for (const path of ["index.html", "site/index.html"]) {
    const page = await browser.newPage();
    await page.goto(`${fileAt(path)}#from=e2&to=e4`);
    await page.locator("#error a").click();
    await says(page, "#answer", /e2 to e4/);
  }
});

test("without a build, the source says what to do", async () => {
  const page = await browser.newPage();
  await page.route("**/pkg/*", (route) => route.abort());
  await page.goto(source.url);
  await says(page, "#error", /could not load.*npm run build/);
});

for (const [name, server] of Object.entries({ "the site": site, "the source": source })) {
  test(`in ${name}, a part that fails to load says so, is tried again, and loses no text`, async () => {
    const page = await browser.newPage();
    const cutOff = (files) => page.context().route(files, (route) => route.abort());
    await cutOff("**/*.wasm");
    await page.goto(server.url);
    await says(page, "#error", /could not load, and is being tried again/);
    await page.context().unrouteAll();
    await says(page, "#error", "");
    for (const [files, input, output] of [
      ["**/worker*.js", "e2 e4", /takes 2/],
      ["**/*.wasm", "a1 h8", /takes 6/],
    ]) {
      await page.reload();
      await square(page, "a1").waitFor();
      await cutOff(files);
      await field(page, "Judge input").fill(input);
      await says(page, "#problems", /could not load/);
      await page.context().unrouteAll();
      await holds(page, "Judge output", output);
      await says(page, "#problems", "");
      await field(page, "Judge input").fill("");
    }
    await page.reload();
    await square(page, "a1").waitFor();
    await cutOff("**/*.wasm");
    await page.evaluate(() => location.assign("#from=a1&to=cv100&board=100x100"));
    await says(page, "#error", /could not load/);
    await page.context().unrouteAll();
    await says(page, "#answer", /takes 66/);
  });
}

test("the source runs after a plain wasm-pack build", async () => {
  const page = await browser.newPage();
  const path = new URL(fileAt("www/pkg/bindings.js")).pathname;
  await page.context().route("**/pkg/knight_moves.js", (route) => route.fulfill({ path }));
  await page.goto(`${source.url}#from=e2&to=e4`);
  await says(page, "#answer", /takes 2 knight moves/);
  await button(page, "Sample").click();
  await says(page, "#summary", "8 cases.");
});

test("the page says so while it is loading", async () => {
  const page = await browser.newPage();
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  assert.ok(await page.getByText("Loading…").isVisible());
});
