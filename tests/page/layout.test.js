// What shares the screen at each size of window, and that nothing moves when it is pressed.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  field,
  nextFrames,
  open,
  outOfView,
  PHONE,
  says,
  until,
} from "./harness.js";

const sized = (width, height, others) => ({ ...others, viewport: { width, height } });
const box = (page, selector) => page.locator(selector).boundingBox();

test("a laptop shows the board, the answer, the input and its first error, and the board stays put", async () => {
  const page = await open("", sized(1366, 650));
  await field(page, "Judge input").fill("i9 a1\ne2 e4");
  await says(page, "#problems", /line 1/);
  await says(page, "#answer", /e2 to e4/);
  assert.deepEqual(await outOfView(page, "#board", "#answer", "#input", "#problems li"), []);
  const board = await box(page, "#board");
  await page.getByText("Check my program's output").click();
  await page.evaluate(() => scrollTo(0, 9999));
  assert.ok((await page.evaluate(() => scrollY)) > 0);
  assert.deepEqual(await box(page, "#board"), board);
});

test("on a large screen the board and the text grow, and all squares are one size", async () => {
  const page = await open("#from=a1&to=h8&view=distances", sized(1920, 1080));
  assert.ok((await box(page, "#board")).width >= 850);
  assert.ok((await page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize))) >= 19);
  const sides = await page
    .getByRole("gridcell")
    .evaluateAll((all) =>
      all.map((cell) => cell.getBoundingClientRect()).flatMap(({ width, height }) => [width, height]),
    );
  assert.ok(Math.max(...sides) - Math.min(...sides) < 0.1);
});

for (const [name, options, selectors] of [
  ["a projector", sized(1280, 720), ["#board", "#player", "#step-sentence", "#queue", "#pseudocode"]],
  ["a phone", PHONE, ["#board", "#player", "#step-sentence", "#queue"]],
  ["a short phone", sized(375, 667, PHONE), ["#board", "#player", "#step-sentence", "#queue"]],
]) {
  test(`${name} shows every step of a search without scrolling`, async () => {
    const page = await open("#from=e2&to=e4&view=search", options);
    await page.evaluate(() => document.body.style.setProperty("font-family", "DejaVu Sans, Verdana"));
    const forward = await box(page, "#step-forward");
    for (let step = 0; step <= 19; step++) {
      await says(page, "#place", `step ${step} of 19`);
      assert.deepEqual(await outOfView(page, ...selectors), [], `step ${step}`);
      assert.deepEqual(await box(page, "#step-forward"), forward);
      const [queue, newest] = [await box(page, "#queue"), await box(page, "#queue li:last-child")];
      assert.ok(newest.y + newest.height <= queue.y + queue.height + 1);
      await page.keyboard.press("PageDown");
    }
  });
}

for (const [name, options] of [
  ["a phone", PHONE],
  ["a small projector", sized(1024, 768)],
  ["a laptop", sized(1440, 900)],
]) {
  test(`on ${name}, nothing in the panel is cut, under any labels`, async () => {
    const page = await open("", options);
    const wander = Array(12).fill("b3,a1").join();
    const links = [
      "from=e2&to=e4&step=16",
      "from=a1&to=h8&step=22",
      "from=a1&to=z26&board=26x26",
      `from=a1&to=h8&view=try&hops=${wander}`,
      "from=a1&to=h8&view=try&start=e5&hops=c4,e5,g6,h8&count=9",
    ];
    for (const link of links.flatMap((link) =>
      ["chess", "xy", "rows1"].map((labels) => `${link}&labels=${labels}`),
    )) {
      await page.evaluate(
        (link) =>
          new Promise((resolve) => {
            addEventListener("hashchange", () => resolve(), { once: true });
            location.assign(`#${link}`);
          }),
        link,
      );
      await nextFrames(page);
      const cut = await page
        .locator("#shown :is(div, p, ol, li, i):not(.concealed, .concealed *)")
        .evaluateAll((all) =>
          all
            .filter(
              (box) =>
                box.clientHeight > 0 &&
                (box.scrollHeight > box.clientHeight + 12 ||
                  box.scrollWidth > box.clientWidth + 1 ||
                  getComputedStyle(box).overflow !== "visible"),
            )
            .map((box) => box.id || box.textContent),
        );
      assert.deepEqual(cut, [], link);
      if (link.includes("step=16")) assert.deepEqual(await outOfView(page, "#queue li"), [], link);
    }
  });

  test(`on ${name}, a route that leaves the board is drawn whole, and to scale`, async () => {
    for (const route of [
      "from=a8&to=b7&faulty=0:7,2:8,1:6",
      "from=a8&to=b7&faulty=0:7,-1:5,1:6",
      "from=h1&to=h2&faulty=7:0,9:-1,7:-2,7:1",
    ]) {
      const page = await open(`#${route}`, options);
      const [table, square] = [await box(page, "#table"), await box(page, "[data-square=a1]")];
      for (const outline of await page.locator(".off-board").all()) {
        const { x, y, width, height } = await outline.boundingBox();
        assert.ok(Math.abs(width - square.width) < 6, route);
        assert.ok(
          x > table.x - 3 &&
            y > table.y - 3 &&
            x + width < table.x + table.width + 3 &&
            y + height < table.y + table.height + 3,
          route,
        );
      }
      assert.ok((await page.locator(".off-board").count()) > 0);
    }
  });
}

test("a case with a long route does not move the box that it was chosen in", async () => {
  const page = await open("", sized(1366, 768));
  await field(page, "Judge input").fill("2\n300\n0 0\n200 150\n8\n0 0\n7 0");
  await says(page, "#answer", /takes 5 /);
  const before = await box(page, "#input");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowUp");
  await says(page, "#answer", /takes 118 /);
  await nextFrames(page);
  assert.ok(Math.abs((await box(page, "#input")).y - before.y) < 1);
});

test("a sideways phone, a small frame and a printout show the board with its answer", async () => {
  for (const options of [sized(740, 360, PHONE), sized(568, 320, PHONE), sized(720, 560)]) {
    const page = await open("#from=a1&to=h8", options);
    assert.deepEqual(await outOfView(page, "#board", "#answer"), []);
    await assertAccessible(page);
  }
  const page = await open("#from=a1&to=h8", sized(718, 1000));
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await outOfView(page, "#board", "#answer", "#route"), []);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("on a phone, targets are 44 pixels and fields have 16-pixel text", async () => {
  for (const link of ["", "#from=a1&to=h8", "#from=a1&to=h8&view=try", "#from=a1&to=h8&view=search"]) {
    const page = await open(link, PHONE);
    const small = await page.evaluate(() => {
      for (const section of document.querySelectorAll("details")) section.open = true;
      return [...document.querySelectorAll("a, button, summary, select, input, textarea")]
        .filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          const isField = control.matches("select, textarea, input:not([type=range])");
          const hasSmallText = isField && Number.parseFloat(getComputedStyle(control).fontSize) < 16;
          return width > 0 && (Math.min(width, height) < 44 || hasSmallText);
        })
        .map((control) => control.id || control.textContent);
    });
    assert.deepEqual(small, []);
  }
});

test("on a phone, the case under the cursor is one tap from the board, and one back", async () => {
  const page = await open("", PHONE);
  await field(page, "Judge input").fill("a1 h8\ne2 e4");
  await button(page, "See it on the board").tap();
  await until(() => outOfView(page, "#board", "#answer"), []);
  await says(page, "#answer", /e2 to e4/);
  await button(page, "Back to the judge").tap();
  await until(() => outOfView(page, "#input"), []);
  await until(() => page.evaluate(() => history.state), null);
  await button(page, "See it on the board").tap();
  await until(() => outOfView(page, "#board"), []);
  await page.evaluate(() => history.back());
  await until(() => outOfView(page, "#input"), []);
});

for (const [name, options] of [
  ["a laptop", sized(1366, 768)],
  ["a phone", PHONE],
]) {
  test(`on ${name}, no control moves when it is pressed`, async () => {
    const page = await open("#from=a1&to=h8&hops=b3,c5", options);
    const controls = `Next, Previous, Show all, Show all, Distances, Step back, Play, Copy link, Try it yourself,
      Undo, Undo, New puzzle, Watch the search, Layer forward, All parents, Sample, Make a test, Copy,
      Check my program's output, Check my program's output, Board and piece, Block squares, Route, Reset,
      Board and piece, Sample, Clear`;
    for (const name of controls.split(/,\s+/)) {
      const control = button(page, name)
        .or(page.locator("summary", { hasText: name }))
        .or(page.locator(name === "Play" ? "#play" : "none"));
      await control.click({ trial: true });
      const before = await control.boundingBox();
      await control.click({ delay: 40 });
      if (/Sample|test/.test(name)) await says(page, "#summary", /cases/);
      await nextFrames(page);
      assert.deepEqual(await control.boundingBox(), before, name);
    }
  });
}
