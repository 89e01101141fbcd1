// Measures how long a page is held up.

/** @import { Page } from "@playwright/test" */

/** The target, in ms. */
export const LONGEST_STALL = 200;

/** From now on, notes the longest wait of a timer that is always due. @param {Page} page */
export function startTiming(page) {
  return page.evaluate(() => {
    let [last, longest] = [performance.now(), 0];
    clearInterval(Reflect.get(window, "timer"));
    const timer = setInterval(() => {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      Reflect.set(window, "longestStall", longest);
    });
    Reflect.set(window, "timer", timer);
  });
}
