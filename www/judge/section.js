// The judge section's controls. They take text from the start; what answers it loads on first use.

import { isLarge } from "../bulk.js";
import { $, messageOf, onClick, setText } from "../dom.js";
import { wasm } from "../wasm.js";
import { hasText, recall, remember } from "./storage.js";

/** @import { Store } from "../state/store.js" */
/** @import { Workbench } from "./workbench.js" */
/** @typedef {(action: (workbench: Workbench) => void) => void} Use Runs an action once the workbench has loaded. */

/** A browser pastes more slowly than it sets a value, so more than this is put in by hand. */
const LONGEST_PASTE = 20_000;

/** @param {Store} store */
export function mountJudge(store) {
  /** @type {Promise<Workbench> | undefined} */
  let loading;
  /** @type {Use} */
  function use(action) {
    loading ??= import("./workbench.js").then(({ openWorkbench }) => openWorkbench(store));
    loading.then(action, (error) =>
      setText($("#problems"), `The judge could not load. Reload the page. (${messageOf(error)})`),
    );
  }

  const select = $("#format", HTMLSelectElement);
  select.append(...wasm.menu().map(({ id, judge }) => new Option(judge, id)));
  select.value = recall("format");
  if (select.selectedIndex < 0) select.value = "";
  select.addEventListener("change", () => {
    remember("format", select.value);
    use((workbench) => workbench.inputChanged("replaced"));
  });

  listenToBox("input", use);
  listenToBox("yours", use);
  onClick("#sample", () => use((workbench) => workbench.sample()));
  onClick("#make-test", () => use((workbench) => workbench.makeTest()));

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
    use((workbench) => workbench[isYours ? "yours" : "input"].replace(file));
  });
}

/** @param {"input" | "yours"} id @param {Use} use */
function listenToBox(id, use) {
  const area = $(`#${id}`, HTMLTextAreaElement);
  area.addEventListener("focus", () => use(() => {}));
  area.addEventListener("input", (event) =>
    use((workbench) => workbench[id].edited(/** @type {InputEvent} */ (event))),
  );

  /**
   * Keeps a large insertion out of the textarea. Text that is pasted on a preview replaces it.
   * @param {Event} event
   * @param {string | null} [text]
   */
  function insert(event, text) {
    const { value, selectionStart, selectionEnd, readOnly: isPreview } = area;
    if (!text || !(isPreview ? event.type === "paste" : text.length > LONGEST_PASTE || isLarge(text))) return;
    event.preventDefault();
    const whole = isPreview ? text : value.slice(0, selectionStart) + text + value.slice(selectionEnd);
    use((workbench) => workbench[id].replace(whole, true));
  }
  area.addEventListener("paste", (event) => insert(event, event.clipboardData?.getData("text")));
  area.addEventListener("beforeinput", (event) => insert(event, event.data));

  const picker = $(`#${id}-file`, HTMLInputElement);
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) use((workbench) => workbench[id].replace(file));
    picker.value = "";
  });
  if (hasText(id)) use((workbench) => workbench[id].recall());
}
