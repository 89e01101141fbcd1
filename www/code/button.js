// Opens the place for code. The rest of this folder is bundled apart, and fetched when it is first wanted.

import { loadTester, PYODIDE, startWorker, TESTER_ADVICE } from "../assets.js";
import { $, onClick } from "../dom.js";
import { mountBox } from "../judge/box.js";
import { visitBoard } from "../judge/case.js";
import { change, changeBox, chooseFormat } from "../state/judge.js";
import { leaveCase, openCase } from "../state/state.js";
import { formats } from "../wasm.js";

/** @import { Store } from "../state/store.js" */
/** @typedef {ReturnType<typeof pageFor>} Page */

/** The parts of the page that the bundle uses, and must not have its own copies of. @param {Store} store */
function pageFor(store) {
  const changes = { change, changeBox, chooseFormat, leaveCase, openCase };
  return { store, formats, mountBox, startWorker, visitBoard, pyodide: PYODIDE, ...changes };
}

/** @param {Store} store */
export function mountCodeButton(store) {
  let attempts = 0;

  async function open() {
    const tester = await loadTester(attempts++).catch(() =>
      store.update((state) => ({ ...state, error: `Test my code could not load. ${TESTER_ADVICE}` })),
    );
    if (!$("#tester")) tester?.mountTester(pageFor(store));
  }

  onClick("#open-tester", () => store.update((state) => ({ ...state, opening: {}, error: "" })));
  store.onChange(({ opening, tester }, before) => opening !== before.opening && !tester && open());
  if (store.state.opening || store.state.judge.code.text.size > 0) open();
}
