// Distances, every route, practice, the search, and other boards.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressIs,
  assertAccessible,
  button,
  clickSquares,
  clipboard,
  enter,
  expect,
  field,
  holds,
  knightSquare,
  lists,
  MOVING,
  nextFrames,
  open,
  openEditor,
  PHONE,
  says,
  source,
  square,
  squaresCalled,
  swipe,
  until,
} from "./harness.js";

test("distances are written on every square, with a legend", async () => {
  const page = await open("#from=a1&board=3x3");
  await button(page, "Distances").click();
  await until(() => page.getByRole("gridcell").allTextContents(), [..."2143×1032"]);
  await says(page, "#legend", /0 to 4 moves.*Unreachable/);
  await assertAccessible(page);
});

test("the legend of a far-reaching search fits a phone", async () => {
  const page = await open("#from=a1&board=2048x30&piece=0,2&blocked=b2", PHONE);
  await says(page, "#legend", /moves.*Unreachable.*Blocked/);
  assert.ok(await page.locator("#legend").evaluate((legend) => legend.scrollWidth <= legend.clientWidth));
  await assertAccessible(page);
  await assertAccessible(await open("#from=a1&board=26x26&view=distances", PHONE));
});

test("the routes can be turned through, and shown all at once", async () => {
  const page = await open("#from=e2&to=e4");
  await button(page, "Next").click();
  await says(page, "#route-number", "Route 2 of 2");
  await lists(page, "Route", "e2 c3 e4");
  await button(page, "Show all").click();
  await until(() => page.locator("#overlay .other").count(), 4);
  await addressIs(page, "#from=e2&to=e4&route=2&view=all");
  await assertAccessible(page);
  await clickSquares(page, "a1", "h8");
  await button(page, "Previous").click();
  await says(page, "#route-number", "Route 108 of 108");
});

test("a learner hops, is told how it is going, and can undo", async () => {
  const page = await open("#from=e2&to=e4");
  await button(page, "Try it yourself").click();
  await lists(page, "Route", "");
  await clickSquares(page, "e3");
  await says(page, "#error", /^e3 is not one knight move from e2/);
  await clickSquares(page, "d4");
  await says(page, "#coach", /no longer be a shortest/);
  await says(page, "#trail .stray", "d4");
  await assertAccessible(page);
  await button(page, "Undo").dblclick();
  await clickSquares(page, "c3", "e4");
  await says(page, "#coach", /one of the shortest routes/);
  assert.equal(await knightSquare(page), "e4");
});

test("the search is stepped, jumped, scrubbed and played to its end", async () => {
  const page = await open("#from=a1&to=h8&blocked=c2");
  await page.getByText("Watch the search").click();
  await lists(page, "Queue", "a1");
  await button(page, "Step forward").click();
  const lit = () =>
    page.locator("#pseudocode [aria-current]").evaluateAll((all) => all.map((li) => li.dataset.line));
  await until(lit, ["take", "leaps", "bounds", "distance", "queue"]);
  await button(page, "Layer forward").click();
  await lists(page, "Queue", "c5 d4 d2 c1 a5");
  await says(page, "[data-line=seen] i", "a1");
  assert.equal(await squaresCalled(page, "visited"), "a1");
  assert.equal(await page.locator("#overlay .parent").count(), 1);
  await assertAccessible(page);
  await button(page, "Step back").click();
  await addressIs(page, "#from=a1&to=h8&blocked=c2&view=search&step=1");
  await field(page, "Search step").fill("9");
  await until(() => page.locator("#overlay .parent").count(), 3);
  await button(page, "All parents").click();
  await until(async () => (await page.locator("#overlay .parent").count()) > 20, true);
  await field(page, "Search step").fill("60");
  await page.getByLabel("Speed").selectOption("16");
  await button(page, "Play").click();
  await says(page, "#step-sentence", /the route is complete/);
  assert.equal(await page.locator("#overlay .stop").count(), 7);
});

test("scrubbing adds nothing to the history, and Copy link reproduces the moment", async () => {
  const page = await open(
    "#from=a1&to=j9&board=10x9&piece=2,3&blocked=c2&route=2&view=distances,search",
    PHONE,
  );
  const length = await page.evaluate(() => history.length);
  for (let i = 0; i < 30; i++) await field(page, "Search step").press("ArrowRight");
  await button(page, "Copy link").click();
  await until(
    () => clipboard(page),
    /#from=a1&to=j9&board=10x9&piece=2,3&blocked=c2&route=2&view=distances,search&step=30$/,
  );
  await until(() => page.url(), await clipboard(page));
  assert.equal(await page.evaluate(() => history.length), length);
  await assertAccessible(page);
  const copy = await open(new URL(page.url()).hash);
  await says(copy, "#step-sentence", await page.locator("#step-sentence").textContent());
});

test("squares are blocked by click, drag and keyboard, but never an end", async () => {
  const page = await openEditor("#from=a1&to=h8");
  await button(page, "Block squares").click();
  await clickSquares(page, "c2");
  await says(page, "#route-number", "Route 1 of 54");
  await clickSquares(page, "a1");
  await says(page, "#error", "a1 is the start, so it cannot be blocked.");
  await square(page, "b3").press("Space");
  await says(page, "#answer", "No route from a1 to h8.");
  await says(page, "#detail", /1 of 62/);
  await square(page, "h5").dragTo(square(page, "h8"));
  await until(() => squaresCalled(page, "blocked"), "b3 c2 h5 h6 h7");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Block squares")).toHaveAttribute("aria-pressed", "false");
  await says(page, "#answer", /from a1 to h8/);
  await button(page, "Reset").click();
  await addressIs(page, "");
});

test("a finger blocks each square that it passes over", async () => {
  const page = await openEditor("", PHONE);
  await button(page, "Block squares").tap();
  await square(page, "a4").scrollIntoViewIfNeeded();
  await swipe(page, "a4", "d4");
  await square(page, "b4").tap();
  await until(() => squaresCalled(page, "blocked"), "a4 c4 d4");
});

test("the form changes the piece and the board, and keeps a value that it refuses", async () => {
  const page = await openEditor("#from=a1&to=h8&blocked=b2,g7");
  await field(page, "Piece").selectOption("camel");
  await says(page, "#answer", /camel moves/);
  await enter(page, { Width: "2049" });
  await says(page, "#width-error", "Type a width from 1 to 2,048.");
  await holds(page, "Width", "2049");
  assert.equal(await page.getByRole("gridcell").count(), 64);
  await assertAccessible(page);
  await enter(page, { Width: "5", "Leap a": "0", "Leap b": "0" });
  await says(page, "#b-error", /never moves/);
  await enter(page, { "Leap b": "2", Squares: "a1 e1" });
  await says(page, "#answer", "To get from a1 to e1 takes 2 (0,2)-leaper moves.");
  await addressIs(page, "#from=a1&to=e1&board=5x8&piece=0,2&blocked=b2");
  await field(page, "Width").selectText();
  await page.keyboard.type("10x12\n");
  await holds(page, "Width", "10");
  await holds(page, "Height", "12");
});

test("past 26 a side the board is a picture, and a long route is quick and listed in part", async () => {
  const page = await openEditor("#from=a1&board=26x26&view=all", MOVING);
  assert.equal(await page.getByRole("gridcell").count(), 676);
  await enter(page, { Width: "2048", Height: "2048", Squares: "a1 bzt2048" });
  await says(page, "#answer", /takes 1366 knight moves/);
  await says(page, "#route-number", "Route 1 of more than 9,007,199,254,740,991");
  await says(page, "#detail", /24 of the route's 1,367 squares/);
  assert.equal(await page.getByRole("gridcell").count(), 0);
  assert.ok(await page.locator("#picture").isVisible());
  await says(page, "#place", "move 1366 of 1366");
  await assertAccessible(page);
});

test("a hundred changes of board leak nothing", async () => {
  const page = await open("", {}, source.url);
  const devtools = await page.context().newCDPSession(page);
  async function change(times) {
    const wasm = await page.evaluate(async (times) => {
      for (let i = 0; i < times; i++) {
        location.hash = `from=a1&to=h8&view=distances&board=${i % 2 ? "20x20" : "300x300"}`;
        const side = i % 2 ? "20" : "300";
        while (document.querySelector("#width").value !== side) await new Promise(requestAnimationFrame);
      }
      const wasm = await import("./www/pkg/knight_moves.js");
      return (await wasm.default()).memory.buffer.byteLength;
    }, times);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { wasm, nodes, jsEventListeners, heap: (await devtools.send("Runtime.getHeapUsage")).usedSize };
  }
  const [before, after] = [await change(10), await change(100)];
  // The counts waver a little. One node or listener kept from each change would still exceed these.
  const allowances = { wasm: 500_000, heap: 1e6, nodes: 99, jsEventListeners: 49 };
  for (const [name, allowance] of Object.entries(allowances)) {
    assert.ok(after[name] <= before[name] + allowance, `${name}: ${before[name]} grew to ${after[name]}`);
  }
});

test("the keys drive the player, unless what has the focus needs them", async () => {
  const page = await open("#from=e2&to=e4&view=search");
  const after = async (target, keys, step) => {
    for (const key of keys.split(" ")) await target.press(key);
    await nextFrames(page);
    await says(page, "#place", `step ${step} of 19`);
  };
  await after(page.keyboard, "ArrowRight PageDown PageDown ArrowLeft", 2);
  await after(field(page, "Search step"), "PageDown ArrowRight PageDown PageUp", 4);
  await after(square(page, "a1"), "ArrowRight PageDown", 5);
  await after(field(page, "Judge input"), "ArrowRight PageDown", 5);
  await after(field(page, "Squares"), "ArrowLeft", 5);
  await after(button(page, "Step back"), "Space", 4);
  await after(field(page, "Speed"), "PageDown", 5);
  await page.getByText("Board and piece").click();
  await after(field(page, "Piece"), "PageDown", 6);
  await clickSquares(page, "e2", "e4");
  await after(page.keyboard, "ArrowRight", 1);
  await field(page, "Search step").press("Space");
  await says(page, "#play", "Pause");
});

test("the first click after typing lands, even on a board that the typing changes", async () => {
  const page = await openEditor("#from=a1");
  await field(page, "Width").fill("12");
  await square(page, "h8").click({ delay: 100 });
  await addressIs(page, "#from=a1&to=h8&board=12x8");
});

test("the labels are switched by hand, and kept in the link", async () => {
  const page = await openEditor("#from=a1&to=h8&blocked=b3");
  await field(page, "Labels").selectOption("rows1");
  await says(page, "#answer", /from \(8, 1\) to \(1, 8\)/);
  await holds(page, "Blocked squares", "(6, 2)");
  await addressIs(page, "#from=a1&to=h8&blocked=b3&labels=rows1");
});

test("a large camel's picture has the legend's colours, and the legend has no others", async () => {
  const page = await open("#from=a1&board=1000x1000&piece=1,3");
  await says(page, "#legend", /^0 to \d+ moves$/);
  const corners = await page.locator("#picture").evaluate((canvas) => {
    const dot = (x, y) =>
      `rgb(${canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join(", ")})`;
    return [dot(0, canvas.height - 1), dot(canvas.width - 1, 0)];
  });
  const swatches = await page
    .locator("#legend .scale")
    .evaluateAll((all) => all.map((b) => getComputedStyle(b).backgroundColor));
  const [near, first] = [corners[0], swatches[0]].map((colour) => colour.match(/\d+/g));
  assert.ok(
    near.every((value, i) => Math.abs(value - first[i]) < 4),
    `${corners}`,
  );
  assert.equal(corners[1], swatches.at(-1));
  // Half the squares are out of reach. None of their grey may be drawn, or mixed into a neighbour.
  const strays = await page.locator("#picture").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const dots = Array.from({ length: data.length / 4 }, (_, i) => [...data.slice(4 * i, 4 * i + 3)]);
    return dots.filter((dot) => Math.max(...dot) - Math.min(...dot) < 35);
  });
  assert.deepEqual(strays, []);
  await says(await open("#from=a1&board=60x60&piece=1,3"), "#legend", /Unreachable/);
});

test("a puzzle and a lecture keep the answer back until it is reached or asked for", async () => {
  const isShown = async (page) => (await page.locator("#solution").boundingBox()).width > 1;
  const puzzle = await open("#from=e2&to=e4&view=try");
  await says(puzzle, "#answer", /takes 2 knight moves/);
  await clickSquares(puzzle, "c3");
  await says(puzzle, "#coach", "On c3 this can still be a shortest route.");
  await says(puzzle, "#count", "?");
  assert.equal(await isShown(puzzle), false);
  await clickSquares(puzzle, "e4");
  await until(() => isShown(puzzle), true);
  await button(puzzle, "New puzzle").click();
  await says(puzzle, "#count", "?");
  await button(puzzle, "Show the answer").click();
  await until(() => isShown(puzzle), true);

  const lecture = await open("#from=e2&to=e4&step=16");
  assert.equal(await isShown(lecture), false);
  await lecture.keyboard.press("PageDown");
  await says(lecture, "#count", "2");
  await says(lecture, "[data-line=found] i", "2");
});

test("captions speak only of what is shown", async () => {
  const page = await open("#from=a1&to=h7&piece=1,3&view=search");
  await says(page, "#legend", "In the queue");
  await says(page, "#detail", "");
  await button(page, "Route").click();
  await says(page, "#detail", /32 of 64/);
});
