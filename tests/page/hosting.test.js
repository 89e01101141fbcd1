// Where the page is served from, and what it says when it cannot start.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, get } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { browser, button, holds, open, says, server } from "./harness.js";

test("the folder that `npm run site` writes works under a sub-path", async (t) => {
  const files = sirv(fileURLToPath(new URL("../../site", import.meta.url)));
  const host = createServer((request, response) => {
    request.url = request.url.startsWith("/class/knight/") ? request.url.slice(13) : "/elsewhere";
    files(request, response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  const page = await open(
    "#from=a1&to=h8&step=1",
    {},
    `http://127.0.0.1:${host.address().port}/class/knight/`,
  );
  await says(page, "#step-sentence", /queue b3 and c2/);
  await button(page, "Sample").click();
  await holds(page, "Judge output", /^To get from e2 to e4/);
});

test("the server gives out the page's files and no others", async () => {
  const status = async (path) => (await once(get(server.url, { path }), "response"))[0].resume().statusCode;
  assert.deepEqual([await status("/?a=b"), await status("/www/main.js")], [200, 200]);
  for (const path of ["/Cargo.toml", "/.git/HEAD", "/www/../npm/bin.js", "/www/%2e%2e/npm/bin.js", "/www/"]) {
    assert.equal(await status(path), 404, path);
  }
});

test("opened from a file, the page says what to do", async () => {
  const page = await browser.newPage();
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await says(page, "#error", /npm start/);
});

test("without the wasm, the page says what to do", async () => {
  const page = await browser.newPage();
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(server.url);
  await says(page, "#error", /could not load.*npm run build/);
});

test("the whole module alone, as plain wasm-pack builds it, is enough", async () => {
  const page = await browser.newPage();
  await page.route("**/pkg/board/*", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${server.url}#from=e2&to=e4`);
  await says(page, "#answer", /takes 2 knight moves/);
});

test("the page says so while it is loading", async () => {
  const page = await browser.newPage();
  await page.route("**/*.wasm", () => {});
  await page.goto(server.url);
  assert.ok(await page.getByText("Loading…").isVisible());
});
