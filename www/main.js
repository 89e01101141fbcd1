// Starts the wasm, and connects each part of the page to the state.

import { mountAddress } from "./address.js";
import { mountBoard } from "./board/board.js";
import { mountBoardInput } from "./board/input.js";
import { mountOverlay } from "./board/overlay.js";
import { $, messageOf, whenChanged } from "./dom.js";
import { mountJudge } from "./judge/section.js";
import { mountAnswer } from "./panel/answer.js";
import { initial, toggleView } from "./state/state.js";
import { Store } from "./state/store.js";
import { loadWasm } from "./wasm.js";

export async function start() {
  await loadWasm();
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const store = new Store(initial(stillness.matches));
  stillness.onchange = () => store.update((state) => ({ ...state, isStill: stillness.matches }));

  for (const mount of [mountAddress, mountBoard, mountBoardInput, mountOverlay, mountAnswer, mountJudge]) {
    mount(store);
  }

  // The search's section is open exactly when the search is the view.
  const watch = $("#watch", HTMLDetailsElement);
  const followView = whenChanged((/** @type {boolean} */ open) => Object.assign(watch, { open }));
  store.onDraw(({ scene }) => followView(scene.view === "search"));
  watch.addEventListener("toggle", () => {
    const isWatching = store.state.scene.view === "search";
    if (watch.open !== isWatching) store.update((state) => toggleView(state, "search"));
  });

  onFirstToggle(watch, async () => (await import("./panel/watch.js")).mountWatch(store));
  onFirstToggle($("#editor"), async () => (await import("./panel/editor.js")).mountEditor(store));
  $("#app").hidden = false;
}

/** @param {HTMLElement} section @param {() => Promise<void>} load */
function onFirstToggle(section, load) {
  /** @param {unknown} error */
  const fail = (error) => section.append(`This part could not load. Reload the page. (${messageOf(error)})`);
  section.addEventListener("toggle", () => load().catch(fail), { once: true });
}
