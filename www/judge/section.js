// The judge section's controls. They take text from the start; what answers it loads on first use.

import { $, messageOf, onClick, setText } from "../dom.js";
import { wasm } from "../wasm.js";
import { Box, recall, remember } from "./box.js";

/** @import { Store } from "../state/store.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Store} store */
export function mountJudge(store) {
  const input = new Box($("#input-box"));
  const yours = new Box($("#yours-box"));
  const output = new Box($("#output-box"));

  /** @type {Promise<Workbench> | undefined} */
  let loading;
  /** @param {(workbench: Workbench) => void} action */
  function use(action) {
    loading ??= import("./workbench.js").then(({ openWorkbench }) =>
      openWorkbench(store, { input, output, yours }),
    );
    loading.then(action, (error) =>
      setText($("#problems"), `The judge could not load. Reload the page. (${messageOf(error)})`),
    );
  }

  const select = $("#format", HTMLSelectElement);
  select.append(...wasm.formats().map(({ id, judge }) => new Option(judge, id)));
  select.value = recall("format");
  if (select.selectedIndex < 0) select.value = "";
  select.addEventListener("change", () => {
    remember("format", select.value);
    use((workbench) => workbench.inputChanged());
  });

  input.onChange = (event) => use((workbench) => workbench.inputChanged(event));
  yours.onChange = () => use((workbench) => workbench.check());
  input.listen($("#input-file", HTMLInputElement));
  yours.listen($("#yours-file", HTMLInputElement));
  input.area.addEventListener("focus", () => use(() => {}));
  onClick("#sample", () => use((workbench) => workbench.sample()));
  onClick("#make-test", () => use((workbench) => workbench.makeTest()));
  onClick("#copy", () => use((workbench) => workbench.copyOutput()));
  onClick("#download", () => use((workbench) => workbench.saveOutput()));

  // A file may be dropped anywhere. It is the input, unless it lands on the checker.
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const isYours = event.target instanceof Element && event.target.closest("#check[open]");
    (isYours ? yours : input).replace(file);
  });
}
