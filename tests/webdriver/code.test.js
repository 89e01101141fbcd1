// Test my code in a browser other than Chromium: both languages run, and the sandbox holds.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { listen, serveFolder, until } from "../common/page.js";
import {
  LEAVES_THE_BOARD,
  PYTHON_LEETCODE,
  PYTHON_UVA,
  prying,
  pryingPython,
  search,
} from "../common/programs.js";
import { click, evaluate, read, says, visit } from "./driver.js";

const site = await serveFolder("site");
after(site.close);

async function start(code, url = site.url) {
  await visit("about:blank");
  await visit(url);
  await says("#hint", /^Click/);
  await click("#open-tester");
  await says("#run", "Test");
  await evaluate((code) => {
    Object.assign(document.querySelector("#code"), { value: code }).dispatchEvent(
      new InputEvent("input", { inputType: "insertFromPaste" }),
    );
    document.querySelector("#run").click();
  }, code);
}

async function verdictOn(code, url) {
  await start(code, url);
  await until(() => read("#test-result", "textContent"), /./, 180_000);
  return read("#test-result", "textContent");
}

for (const [name, url] of [
  ["the site", site.url],
  ["the one file", new URL("../../site/knight-moves.html", import.meta.url).href],
]) {
  test(`${name}: JavaScript is accepted, or has its bug drawn`, async () => {
    assert.match(await verdictOn(search(), url), /^Accepted on/);
    assert.match(await verdictOn(LEAVES_THE_BOARD, url), /^Wrong answer.*Move 1 leaves the board/);
    await says("#marks", "✕");
  });
}

test("an exception and a syntax error have their lines", async () => {
  assert.match(
    await verdictOn(search().replace("return path;", "return path.no.such;")),
    /^Crashed.*TypeError on line 5/,
  );
  assert.match(
    await verdictOn("function knightMoves(a, b) {\n  let c; let c;\n}"),
    /^Crashed.*SyntaxError on line 2/,
  );
});

test("Python is run, as a program and as a class", async () => {
  assert.match(await verdictOn(PYTHON_UVA), /^Accepted on/);
  assert.match(await verdictOn(PYTHON_LEETCODE.replace("return 2", "return 4")), /^Wrong answer/);
});

test("an endless loop is too slow, and Stop ends one", async () => {
  const endless = "function knightMoves(a, b) { for (;;); }";
  assert.match(await verdictOn(endless), /^Too slow/);
  await start(endless);
  await says("#run", "Stop");
  await click("#run");
  await says("#test-progress", "Stopped.");
  assert.equal(await evaluate(() => frames.length), 0);
});

test("code reaches neither a server nor the page's storage", async (t) => {
  const server = await listen();
  t.after(server.close);
  await visit(site.url);
  await evaluate(() =>
    new Promise((onsuccess) => Object.assign(indexedDB.open("secret"), { onsuccess }))
      .then(() => caches.open("secret"))
      .then(() => null),
  );
  for (const url of [server.url, `${site.url}pried/`]) {
    assert.match(await verdictOn(prying(url)), /reached \[\]/);
    assert.match(await verdictOn(pryingPython(url)), /^No verdict: the code stopped the browser's Python/);
  }
  assert.deepEqual([...server.heard, ...site.asked.filter((url) => url.includes("pried"))], []);
});
