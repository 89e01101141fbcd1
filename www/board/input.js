// Clicks, drags and keys on the board.

import { $ } from "../dom.js";
import { choose, clear, paint } from "../state/state.js";
import { squares } from "./board.js";

/** @import { Store } from "../state/store.js" */

const grid = $("#grid");

/**
 * The index of the square that is `target`, or -1.
 * @param {EventTarget | null} target
 */
function indexOf(target) {
  return squares.indexOf(/** @type {HTMLElement} */ (target));
}

/** @param {Store} store */
export function mountBoardInput(store) {
  // The board is one tab stop: the square that was last used.
  grid.addEventListener("focusin", ({ target }) => {
    for (const square of squares) square.tabIndex = square === target ? 0 : -1;
  });

  grid.addEventListener("click", (event) => {
    const index = indexOf(event.target);
    squares[index]?.focus({ preventScroll: true });
    // A real pointer has already painted, as it went down. A screen reader's click has not.
    if (index < 0 || (store.state.isPainting && event.detail > 0)) return;
    store.update((state) => choose(state, index));
  });

  grid.addEventListener("keydown", (event) => onKey(event, store));
  grid.addEventListener("pointerdown", (event) => startStroke(event, store));

  addEventListener("keydown", ({ key, target }) => {
    const fields = "textarea, select, input:not([type=range], [type=file])";
    if (key === "Escape" && !(target instanceof Element && target.matches(fields))) store.update(clear);
  });
}

/** @param {KeyboardEvent} event @param {Store} store */
function onKey(event, store) {
  const index = indexOf(event.target);
  if (index < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  const { width } = store.state.scene;
  const file = index % width;
  const next = {
    ArrowLeft: file > 0 ? index - 1 : index,
    ArrowRight: file < width - 1 ? index + 1 : index,
    ArrowUp: index + width,
    ArrowDown: index - width,
    Home: index - file,
    End: index - file + width - 1,
  }[event.key];
  if (next !== undefined) squares[next]?.focus();
  else if (event.key !== "Enter" && event.key !== " ") return;
  else if (!event.repeat) store.update((state) => choose(state, index));
  event.preventDefault();
}

/**
 * Blocks every square that the pointer passes over, or unblocks them if the first was blocked.
 * @param {PointerEvent} down
 * @param {Store} store
 */
function startStroke(down, store) {
  const first = indexOf(down.target);
  if (!store.state.isPainting || first < 0 || down.button !== 0) return;
  const { cells, from, to } = store.state.scene;
  const block = !cells[first].isBlocked;
  store.update((state) => paint(state, [first], block));

  let { x, y } = down;
  /** @param {PointerEvent} event */
  function extend(event) {
    // A quick drag reports few points, so the way between them is sampled too.
    const samples = Math.ceil(Math.hypot(event.x - x, event.y - y) / 6);
    const passed = Array.from({ length: samples }, (_, i) => {
      const share = (i + 1) / samples;
      return indexOf(document.elementFromPoint(x + (event.x - x) * share, y + (event.y - y) * share));
    });
    ({ x, y } = event);
    const { cells } = store.state.scene;
    const fresh = passed.filter(
      (index) => index !== from && index !== to && cells[index]?.isBlocked === !block,
    );
    if (fresh.length > 0) store.update((state) => paint(state, fresh, block));
  }

  const stroke = new AbortController();
  addEventListener("pointermove", extend, { signal: stroke.signal });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => stroke.abort(), { signal: stroke.signal });
  }
}
