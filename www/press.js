// Keeps what is pressed from moving away under the pointer.

import { $ } from "./dom.js";

/** @type {Promise<void>} */
let release = Promise.resolve();

/** Resolves once no pointer is down, and the click that it makes has landed. */
export function released() {
  return release;
}

export function mountPress() {
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("keydown", keepRoom, { capture: true });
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
  const view = $("#view");
  const isBelow = target instanceof Element && target.closest("#editor, #judge");
  view.style.minHeight = isBelow ? `${view.getBoundingClientRect().height}px` : "";
  $("#app").style.minHeight = scrollY > 0 ? `${scrollY + innerHeight}px` : "";
}
