// Opens the published page in Chromium. Any error in it, or any request to another host, fails the test.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { launchChromium } from "../../scripts/chromium.js";
import { expect, serveFolder, until } from "../common/page.js";

export { expect, until };
export const site = await serveFolder("site");
export const source = await serveFolder(".");
export const browser = await launchChromium();
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const MOVING = { reducedMotion: "no-preference" };
const faults = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults.splice(0), []);
});
after(async () => {
  await browser.close();
  site.close();
  source.close();
});

export async function open(link = "", options = {}, url = site.url) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ reducedMotion: "reduce", permissions, ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (request) =>
      request.url().includes(url) || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  await page.goto(url + link);
  await page.locator("#board").waitFor();
  return page;
}

export const square = (page, name) => page.locator(`[role=gridcell][data-square=${name}]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const says = (page, selector, expected) => expect(page.locator(selector)).toHaveText(expected);
export const holds = (page, name, expected) => expect(field(page, name)).toHaveValue(expected);
export const addressIs = (page, expected) => until(() => page.evaluate(() => location.hash), expected);
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export function lists(page, name, expected) {
  const items = page.getByRole("list", { name, exact: true }).getByRole("listitem");
  return until(async () => (await items.allTextContents()).join(" "), expected);
}

export async function clickSquares(page, ...names) {
  for (const name of names) await square(page, name).click();
}

/** The names of the squares whose spoken name includes these words. */
export function squaresCalled(page, words) {
  const cells = page.locator(`[role=gridcell][aria-label*="${words}"]`);
  return cells.evaluateAll((all) =>
    all
      .map((cell) => cell.dataset.square)
      .sort()
      .join(" "),
  );
}

/** The square under the knight's centre. */
export function knightSquare(page) {
  return page.locator("#knight").evaluate((knight) => {
    const { x, y, width, height } = knight.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.dataset.square;
  });
}

export async function paste(page, name, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, name).focus();
  await page.keyboard.press("ControlOrMeta+V");
}

export async function startTest(page, code) {
  await button(page, "Test my code").click();
  await field(page, "Your code").fill(code);
  await nextFrames(page);
  await button(page, "Test").click();
  await nextFrames(page);
}

/** All that is said of some code. */
export async function verdictOn(page, code) {
  await startTest(page, code);
  await expect(page.locator("#test-result")).toHaveText(/./, { timeout: 180_000 });
  return page.locator("#test-result").textContent();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
}

/** No axe-core violation in either colour scheme, and nothing that sticks out sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

export async function openEditor(link, options) {
  const page = await open(link, options);
  await page.getByText("Board and piece").click();
  return page;
}

/** Types each value in its field, and presses Enter. */
export async function enter(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await field(page, name).fill(value);
    await field(page, name).press("Enter");
  }
}

export const nextFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Puts a finger on the first square, flicks it over the others, and lifts it. The events carry their
 * own times, so that the browser sees a quick stroke however busy the machine is.
 */
export async function swipe(page, ...names) {
  const STEPS = 6;
  const touch = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  function send(type, ...touchPoints) {
    timestamp += 0.004;
    return touch.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
  }
  const centres = await Promise.all(names.map((name) => centreOf(square(page, name))));
  await send("touchStart", centres[0]);
  for (const [i, to] of centres.slice(1).entries()) {
    for (let step = 1; step <= STEPS; step++) {
      const along = (axis) => centres[i][axis] + ((to[axis] - centres[i][axis]) * step) / STEPS;
      await send("touchMove", { x: along("x"), y: along("y") });
    }
  }
  await send("touchEnd");
}

/** Those of the elements that do not lie wholly inside the window. */
export function outOfView(page, ...selectors) {
  return page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const { top, left, bottom, right, height } = document.querySelector(selector).getBoundingClientRect();
        return height === 0 || top < 0 || left < 0 || bottom > innerHeight + 0.5 || right > innerWidth + 0.5;
      }),
    selectors,
  );
}
