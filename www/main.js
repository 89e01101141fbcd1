// Starts the wasm, and connects each part of the page to the state.

import { mountAddress } from "./address.js";
import { mountBoard } from "./board/board.js";
import { mountBoardInput } from "./board/input.js";
import { mountOverlay } from "./board/overlay.js";
import { mountJudge } from "./judge/section.js";
import { mountAnswer } from "./panel/answer.js";
import { mountEditor } from "./panel/editor.js";
import { mountHint } from "./panel/hint.js";
import { mountPlayer } from "./panel/player.js";
import { mountSearch } from "./panel/search.js";
import { mountSquares } from "./panel/squares.js";
import { mountViews } from "./panel/views.js";
import { mountPress } from "./press.js";
import { initial } from "./state/state.js";
import { Store } from "./state/store.js";
import { loadWasm } from "./wasm.js";

const PARTS = [
  mountAddress,
  mountPress,
  mountBoard,
  mountBoardInput,
  mountOverlay,
  mountHint,
  mountSquares,
  mountViews,
  mountAnswer,
  mountPlayer,
  mountSearch,
  mountEditor,
  mountJudge,
];

/** @type {Promise<typeof import("./worker/scenes.js")> | undefined} */
let scenes;

/** @param {import("./state/state.js").Change} change */
async function workOut(change) {
  // Changes share one promise to keep their order: two imports of a module may finish in either.
  scenes ??= import("./worker/scenes.js");
  return (await scenes).workOut(change);
}

export async function start() {
  await loadWasm();
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const store = new Store(initial(stillness.matches), workOut);
  stillness.onchange = () => store.update((state) => ({ ...state, isStill: stillness.matches }));
  document.body.classList.remove("loading");
  for (const mount of PARTS) mount(store);
}
