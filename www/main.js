// Starts the wasm, and connects each part of the page to the state.

import { mountAddress } from "./address.js";
import { mountBoard } from "./board/board.js";
import { mountBoardInput } from "./board/input.js";
import { mountOverlay } from "./board/overlay.js";
import { mountCodeButton } from "./code/button.js";
import { $, setText } from "./dom.js";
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
import { mountWorker, RETRY } from "./worker/runner.js";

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
  mountCodeButton,
  mountWorker,
];

/** Waits for the wasm, for as long as it takes. */
function load() {
  loadWasm().then(start, (error) => {
    setText($("#error"), `The WebAssembly could not load, and is being tried again. (${error})`);
    setTimeout(load, RETRY);
  });
}

function start() {
  const [stillness, touch] = ["(prefers-reduced-motion: reduce)", "(pointer: coarse)"].map((query) =>
    matchMedia(query),
  );
  const device = () => ({ isStill: stillness.matches, isTouch: touch.matches });
  const store = new Store({ ...initial(), ...device() });
  for (const query of [stillness, touch])
    query.onchange = () => store.update((state) => ({ ...state, ...device() }));
  document.body.classList.remove("loading");
  for (const mount of PARTS) mount(store);
}

// Where boot.js has given a reason, trying would not help.
if (!$("#error").textContent) load();
