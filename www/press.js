// Keeps what is pressed from moving away under the pointer.

import { $ } from "./dom.js";

/** @type {Promise<void>} */
let release = Promise.resolve();
/** Whether the last thing to be pressed is below the part of the panel that changes. */
let isBelow = false;

const panel = $("#shown");

/** Resolves once no pointer is down, and the click that it makes has landed. */
export function released() {
  return release;
}

export function mountPress() {
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("keydown", keepRoom, { capture: true });
  // The panel grows with a long route. The page then scrolls by as much, if what is in use is below it.
  let height = panel.offsetHeight;
  new ResizeObserver(() => {
    if (isBelow && panel.offsetHeight > height) scrollDown(panel.offsetHeight - height);
    height = panel.offsetHeight;
  }).observe(panel);
}

/** @param {number} by */
function scrollDown(by) {
  panel.style.minHeight = `${panel.getBoundingClientRect().height}px`;
  $("#app").style.minHeight = `${scrollY + innerHeight + by}px`;
  scrollBy(0, by);
}

/** @param {PointerEvent} down */
function onPress(down) {
  keepRoom(down);
  // A menu that opens takes the pointer's release for itself.
  if (down.button !== 0 || down.target instanceof HTMLSelectElement) return;
  const press = new AbortController();
  release = new Promise((resolve) => press.signal.addEventListener("abort", () => setTimeout(resolve)));
  for (const type of ["pointerup", "pointercancel", "contextmenu", "keydown"]) {
    addEventListener(type, () => press.abort(), { signal: press.signal, capture: true });
  }
}

/**
 * Keeps the panel and the page from shrinking, so that the pressed control does not move.
 * @param {Event} event
 */
function keepRoom({ target }) {
  isBelow = target instanceof Element && target.closest("#editor, #judge, #tester") !== null;
  panel.style.minHeight = isBelow ? `${panel.getBoundingClientRect().height}px` : "";
  $("#app").style.minHeight = scrollY > 0 ? `${scrollY + innerHeight}px` : "";
}
