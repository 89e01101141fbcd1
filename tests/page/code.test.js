// Test my code: the controls, the result, and the sandbox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listen } from "../common/page.js";
import {
  LEAVES_THE_BOARD,
  NODE_ANSWER,
  PYTHON_LEETCODE,
  PYTHON_MOVES,
  PYTHON_UVA,
  prying,
  pryingPython,
  search,
} from "../common/programs.js";
import {
  assertAccessible,
  browser,
  button,
  clipboard,
  expect,
  field,
  holds,
  open,
  outOfView,
  PHONE,
  paste,
  says,
  site,
  source,
  square,
  startTest,
  verdictOn,
} from "./harness.js";

const ONE_FILE = new URL("../../site/knight-moves.html", import.meta.url).href;
const ENDLESS = "function knightMoves(a, b) { for (;;); }";
const NODE_UVA = `${NODE_ANSWER}for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n")) console.log(answer(line));`;

test("a wrong path is on the board at once, with how the code was read", async () => {
  const page = await open();
  assert.match(
    await verdictOn(page, LEAVES_THE_BOARD),
    /^Wrong answer: 194 of 4032 cases[^.]*\.Every wrong answer leaves the board/,
  );
  await holds(page, "Call", "knightMoves(start, end)");
  await says(page, "#problem :checked", "Found: The Odin Project");
  await says(page, "#language :checked", "Found: JavaScript");
  await says(page, ".failure mark", "[3,-1]");
  await says(page, "#answer", "To get from [1,0] to [2,1] takes 2 knight moves.");
  await says(page, "#hint", /^Red is your path/);
  await expect(page.locator("#overlay .arrow.faulty")).toHaveCount(2);
  await says(page, "#marks", "✕");
  await button(page, "Copy this case").click();
  await says(page, ".failure .flash", "Copied.");
  assert.equal(await clipboard(page), "knightMoves([1,0], [2,1])");
  await assertAccessible(page);

  await square(page, "h8").click();
  await says(page, "#marks", "");
  await button(page, "Show it on the board").click();
  await says(page, "#marks", "✕");
  assert.match(await verdictOn(page, search()), /^Accepted on/);
  await says(page, "#marks", "");
  await expect(page.locator("#overlay .arrow.faulty")).toHaveCount(0);
});

test("a program that gives counts has them drawn, with the wrong ones marked", async () => {
  const page = await open();
  assert.match(await verdictOn(page, NODE_UVA.replace("y >= 0 && ", "")), /^Wrong answer/);
  await says(page, "#problem :checked", "Found: UVa 439");
  await expect(page.locator("#marks .count")).toHaveCount(64);
  const wrong = await page.locator("#marks .wrong").count();
  assert.ok(wrong > 0 && wrong < 10, String(wrong));
  await assertAccessible(page);
});

test("an edit marks the result as out of date, and undoing it takes that back", async () => {
  const page = await open();
  await verdictOn(page, search());
  await field(page, "Your code").press("End");
  await field(page, "Your code").press(";");
  await says(page, "#test-result", /^Accepted.*out of date/);
  await assertAccessible(page);
  await field(page, "Your code").press("Backspace");
  await expect(page.locator("#test-result")).not.toHaveText(/out of date/);
  await field(page, "Problem").selectOption("gfg");
  await says(page, "#test-result", /out of date/);
});

test("an exception has its name and its line, and what is logged or thrown stays text", async () => {
  const page = await open();
  const html = "<img src=x onerror=alert(1)>";
  const code = `import "./style.css";\n\nexport default ${search().replace("return path;", `{ console.log("${html}"); throw new RangeError("${html}"); }`)}`;
  const verdict = await verdictOn(page, code);
  assert.match(verdict, /^Crashed on the sample, with RangeError on line 7\./);
  assert.ok(verdict.includes(`RangeError: ${html}`));
  await expect(page.locator("#test-result details pre")).toBeHidden();
  await says(page, "#test-result details pre", `${html}\n`);
  await expect(page.locator("#test-result img")).toHaveCount(0);
  await expect(field(page, "Your code")).toHaveCSS("--marked-row", "6");
});

test("when nothing fits it asks, and the student's own call is used", async () => {
  const page = await open();
  const code = `${search("walk")}const solve = ({ from, to }) => walk(from, to);`.replace(
    "walk(start, end)",
    "walk(start, end, a, b, c)",
  );
  assert.match(await verdictOn(page, code), /^No verdict: no function was found/);
  for (const [call, expected] of [
    ["solve({ from: start", /^No verdict: the text under Call is not a JavaScript call/],
    ["solved(start, end)", /^No verdict: the call solved\(start, end\) did not reach your code/],
    ["solve()", /^No verdict: the call does not use the problem's variables/],
    ["solve({ from: start, to: end })", /^Accepted/],
    ["walk([0, 0], [3, 3])", /^Accepted/],
  ]) {
    await field(page, "Call").fill(call);
    await says(page, "#test-result", /out of date/);
    await field(page, "Call").press("Enter");
    await expect(page.locator("#test-result")).not.toHaveText(/out of date/);
    await says(page, "#test-result", expected);
  }
});

test("a chosen problem is used, where the sample alone would not tell", async () => {
  const page = await open("#test=2243");
  await holds(page, "Problem", "uva439");
  assert.match(await verdictOn(page, NODE_UVA.replace("To get from", "From")), /^Wrong format/);
});

test("code and choices survive a reload, are never in the link, and a link runs nothing", async () => {
  const page = await open();
  await verdictOn(page, LEAVES_THE_BOARD);
  await field(page, "Problem").selectOption("odin");
  await field(page, "Call").fill("knightMoves(end, start)");
  await button(page, "Copy link").click();
  await says(page, "#link-copied", "Copied.");
  assert.doesNotMatch((await clipboard(page)) + page.url(), /queue|knightMoves/);
  await page.reload();
  await holds(page, "Your code", LEAVES_THE_BOARD);
  await holds(page, "Problem", "odin");
  await holds(page, "Call", "knightMoves(end, start)");
  await page.evaluate(() => location.assign("#test=poj1915"));
  await holds(page, "Problem", "poj1915");
  await says(page, "#test-result", "");
  await says(page, "#run", "Test");
  await page.evaluate(() => location.assign("#test=nothing"));
  await says(page, "#error", /^In the link, test: "nothing"/);
});

test("compiled languages get the way that works, and code in the judge's input leads here", async () => {
  const page = await open();
  const code = '#include <iostream>\nusing namespace std;\nint main() { cout << "To get from "; }\n';
  await paste(page, "Judge input", code);
  await button(page, "This looks like code: test it").click();
  await says(page, "#problems", "");
  await holds(page, "Your code", code);
  await button(page, "Test").click();
  await says(
    page,
    "#test-result",
    /^C\+\+ does not run in this page.*knight test --format uva439 solution\.cpp.*a\.exe/,
  );
  await assertAccessible(page);
  await button(page, "Make a test for it").click();
  await holds(page, "Judge input", /^a1 a1\n/);
  await expect(field(page, "Your output")).toBeVisible();
  assert.match(
    await verdictOn(page, "import java.util.*;\npublic class Main {}"),
    /^Java does not run.*Choose your problem/,
  );
});

test("several files are opened together, and what they replace can be restored", async () => {
  const page = await open();
  await button(page, "Test my code").click();
  await field(page, "Your code").fill("mine");
  const files = ["const a = 1; // a", "const b = 2;"].map((text, i) => ({
    name: `${i}.js`,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await field(page, "Open a program").setInputFiles(files);
  await holds(page, "Your code", "const a = 1; // a\nconst b = 2;");
  await button(page, "Restore my code").click();
  await holds(page, "Your code", "mine");
});

test("an endless loop, a flood and memory without end each get a verdict", async () => {
  const page = await open();
  assert.match(await verdictOn(page, ENDLESS), /^Too slow.*knightMoves\(\[0,0\], \[3,3\]\)(?!knight)/);
  const flood = 'require("fs").readFileSync(0);\nfor (;;) console.log("To get from ".repeat(999));';
  assert.match(await verdictOn(page, flood), /^Wrong answer: it went on printing/);
  const greedy =
    "function knightMoves(a, b) { for (const all = []; ; ) all.push(new Array(1e6).fill(0.5)); }";
  assert.match(await verdictOn(page, greedy), /^(Too slow|Crashed)/);
  assert.match(await verdictOn(page, search()), /^Accepted/);
});

test("a function that hangs on some cases is shown one of them", async () => {
  const page = await open();
  const code = search().replace("const queue", "while (end[1] === 0);\n  const queue");
  assert.match(
    await verdictOn(page, code),
    /^Too slow.*The smallest case that fails.*knightMoves\(\[\d,\d\], \[\d,0\]\)/,
  );
});

test("Stop ends a trial, and a double click does not", async () => {
  const page = await open();
  await button(page, "Test my code").dblclick();
  await field(page, "Your code").fill(ENDLESS);
  await button(page, "Test").dblclick();
  await expect(page.locator("iframe")).toHaveCount(1);
  await square(page, "a1").click();
  await says(page, "#hint", "Now click the end square.");
  await button(page, "Stop").click();
  await says(page, "#test-progress", "Stopped.");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page.locator("#tester")).toHaveCount(1);
});

test("only a page that died during a test says so when it comes back", async () => {
  const page = await open();
  await startTest(page, ENDLESS);
  await says(page, "#run", "Stop");
  const stored = await page.evaluate(() => ({ ...sessionStorage }));
  await page.reload();
  await holds(page, "Your code", ENDLESS);
  await says(page, "#test-result", "");
  await page.addInitScript((stored) => Object.assign(sessionStorage, stored), stored);
  await page.reload();
  await says(page, "#test-result", /^No verdict: the last test did not come to its end/);
});

test("empty code, too much code and prose get a message", async () => {
  const page = await open();
  assert.match(await verdictOn(page, " "), /^No verdict: there is no code yet/);
  assert.match(await verdictOn(page, "e2 e4"), /^No verdict: it is not clear which language/);
  assert.match(
    await verdictOn(page, search().repeat(300)),
    /^No verdict: the code is over the limit of 100,000 characters/,
  );
});

test("code reaches neither a server nor the page's storage", async (t) => {
  const server = await listen();
  t.after(server.close);
  // The browser reports each refusal as an error, which `open` would not pass.
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(() =>
    new Promise((onsuccess) => Object.assign(indexedDB.open("secret"), { onsuccess }))
      .then(() => caches.open("secret"))
      .then(() => null),
  );
  for (const url of [server.url, `${site.url}pried/`]) {
    assert.match(await verdictOn(page, prying(url)), /reached \[\]/);
    assert.match(
      await verdictOn(page, pryingPython(url)),
      /^No verdict: the code stopped the browser's Python/,
    );
  }
  await page.goto(ONE_FILE);
  assert.match(await verdictOn(page, prying(server.url)), /reached \[\]/);
  assert.deepEqual([...server.heard, ...site.asked.filter((url) => url.includes("pried"))], []);
  // Outside the sandbox, the same code does get through.
  const blank = await browser.newPage();
  await blank.goto(server.url);
  await assert.rejects(blank.evaluate(`(${prying(server.url)})()`), /reached \[.*request/);
  assert.ok(server.heard.includes("/request"));
});

test("Python is fetched when it is first tested, once, and a failed fetch can be tried again", async () => {
  const page = await browser.newPage();
  const asked = [];
  page.on("request", (request) => request.url().endsWith("pyodide.asm.wasm") && asked.push(request.url()));
  await page.goto(site.url);
  await verdictOn(page, search());
  assert.deepEqual(asked, []);
  await page.route("**/python_stdlib.zip", (route) => route.abort());
  assert.match(await verdictOn(page, PYTHON_UVA), /^No verdict: Python could not be fetched/);
  await page.unrouteAll();
  const held = new Promise((resolve) => page.route("**/python_stdlib.zip", resolve));
  await startTest(page, PYTHON_UVA);
  await says(page, "#test-progress", /fetching Python, \d+%/);
  await (await held).continue();
  await says(page, "#test-result", /^Accepted/);
  const before = asked.length;
  assert.match(await verdictOn(page, PYTHON_LEETCODE), /^Accepted/);
  await holds(page, "Call", "Solution().minKnightMoves(x, y)");
  assert.equal(asked.length, before);
});

test("Python's exceptions, hangs and missing modules are told apart", async () => {
  const page = await open();
  for (const [code, expected] of [
    [PYTHON_UVA.replace("return count", "return count // 0"), /^Crashed.*ZeroDivisionError on line 9/],
    [
      "import sys\nfor line in sys.stdin:\n  print 'x'",
      /^Crashed before it began, with SyntaxError on line 3/,
    ],
    ["import numpy\nn = int(input())", /^No verdict: line 1 imports what is not here/],
    [`${PYTHON_MOVES}print(*map(answer, open(0)), sep="\\n")\nexit()`, /^Accepted/],
    [
      `${PYTHON_MOVES}while True:\n  try:\n    print(answer(input()))\n  except:\n    pass`,
      /^Too slow.*all of its answers are right/,
    ],
  ])
    assert.match(await verdictOn(page, code), expected);
});

test("the one file tests JavaScript with no network, and says where to test Python", async () => {
  const page = await open("", { offline: true }, ONE_FILE);
  assert.match(await verdictOn(page, LEAVES_THE_BOARD), /^Wrong answer/);
  assert.match(
    await verdictOn(page, PYTHON_UVA),
    /^No verdict: this single file tests only JavaScript\. Test Python on the site/,
  );
});

test("the source tests both languages, and says what it needs if that is not built", async () => {
  const page = await browser.newPage();
  await page.route("**/tester.js*", (route) => route.abort());
  await page.goto(source.url);
  await button(page, "Test my code").click();
  await says(page, "#error", /could not load.*npm run site/);
  await page.unrouteAll();
  assert.match(await verdictOn(page, search()), /^Accepted/);
  assert.match(await verdictOn(page, PYTHON_LEETCODE), /^Accepted/);
});

test("it works by keyboard alone, and Tab leaves the code", async () => {
  const page = await open();
  await button(page, "Test my code").press("Enter");
  await expect(field(page, "Your code")).toBeFocused();
  await page.keyboard.insertText(search());
  for (const next of [
    field(page, "Problem"),
    field(page, "Language"),
    field(page, "Call"),
    button(page, "Test"),
  ]) {
    await page.keyboard.press("Tab");
    await expect(next).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await says(page, "#test-result", /^Accepted/);
  await expect(button(page, "Test")).toBeFocused();
});

test("on a phone the button is on the first screen, and the failure leads to the board and back", async () => {
  const page = await open("", { ...PHONE, viewport: { width: 320, height: 568 } });
  assert.deepEqual(await outOfView(page, "#open-tester"), []);
  await verdictOn(page, LEAVES_THE_BOARD);
  assert.deepEqual(await outOfView(page, "#test-result .headline"), []);
  await assertAccessible(page);
  await button(page, "Show it on the board").tap();
  assert.deepEqual(await outOfView(page, "#board"), []);
  await button(page, "Back to my code").tap();
  await expect(button(page, "Show it on the board")).toBeFocused();
});
