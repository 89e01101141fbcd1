// Where the page is served from, and what it says when it cannot start.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";
import {
  addressIs,
  browser,
  button,
  clickSquares,
  download,
  field,
  holds,
  open,
  says,
  site,
  source,
  square,
} from "./harness.js";

const fileAt = (path) => new URL(`../../${path}`, import.meta.url).href;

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
    await button(page, "Sample").click();
    await holds(page, "Judge output", /^To get from e2 to e4/);
    await page.getByText("Check my program's output").click();
    await field(page, "Your output").fill((await download(page, "Download")).replace("takes 4", "takes 2"));
    await says(page, "#verdict", /^Wrong answer: 1 of 8 cases\.Likely cause/);
    await page.evaluate(() => location.assign("#from=a1&to=cv100&board=100x100"));
    await says(page, "#answer", /takes 66 knight/);
  });
}

test("the first screen asks for all of its files before any of them has come", async () => {
  for (const server of [site, source]) {
    const page = await browser.newPage();
    const asked = [];
    page.on("request", (request) => asked.push(request.url().split("#")[0]));
    const html = await (await page.goto(`${server.url}#from=a1&to=h8`)).text();
    await says(page, "#answer", /takes 6/);
    assert.deepEqual(
      asked.filter((url) => !html.includes(url.slice(server.url.length))),
      [],
    );
    assert.equal(asked.filter((url) => url.endsWith(".wasm")).length, 1);
  }
});

test("the site's files have hashes in their names, and it still has the API and the one file", async () => {
  const names = readdirSync(new URL(fileAt("site")));
  assert.deepEqual(names.filter((name) => !/-\w{8}\.\w+$/.test(name)).sort(), [
    "LICENSE",
    "index.html",
    "knight-moves.html",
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

test("the server gives out the page's files and no others", async () => {
  const status = async (path) => (await once(get(source.url, { path }), "response"))[0].resume().statusCode;
  assert.deepEqual([await status("/?a=b"), await status("/www/main.js")], [200, 200]);
  for (const path of ["/Cargo.toml", "/.git/HEAD", "/www/../npm/bin.js", "/www/%2e%2e/npm/bin.js", "/www/"]) {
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

test("without the wasm, the page says what to do", async () => {
  const page = await browser.newPage();
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(source.url);
  await says(page, "#error", /could not load.*npm run build/);
});

test("after a plain wasm-pack build, the page runs that and asks for no light module", async () => {
  const page = await browser.newPage();
  const file = (path) => (route) => route.fulfill({ path: new URL(fileAt(path)).pathname });
  await page.route(source.url, file("index.html"));
  await page.route("**/pkg/knight_moves.js", file("www/pkg/bindings.js"));
  await page.route("**/pkg/board/*", (route) => assert.fail(route.request().url()));
  await page.goto(`${source.url}#from=e2&to=e4`);
  await says(page, "#answer", /takes 2 knight moves/);
});

test("the page says so while it is loading", async () => {
  const page = await browser.newPage();
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  assert.ok(await page.getByText("Loading…").isVisible());
});
