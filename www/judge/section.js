// The judge section's controls.

import { copy } from "../clipboard.js";
import { $, onClick } from "../dom.js";
import { change, chooseFormat, formatInUse, loadInput, outcomeOf } from "../state/judge.js";
import { textOf } from "../text.js";
import { formats } from "../wasm.js";
import { mountAnswers } from "./answers.js";
import { mountBox, openFiles } from "./box.js";
import { mountCase } from "./case.js";
import { mountStorage } from "./storage.js";
import { mountVerdict } from "./verdict.js";

/** @import { Store } from "../state/store.js" */
/** @import { Text } from "../text.js" */

/** @param {Store} store */
export function mountJudge(store) {
  const select = $("#format", HTMLSelectElement);
  select.append(...formats.map(({ id, judge }) => new Option(judge, id)));
  for (const mount of [mountStorage, mountAnswers, mountCase, mountVerdict]) mount(store);
  mountBox(store, "input");
  mountBox(store, "yours");

  select.addEventListener("change", () => store.update(chooseFormat, select.value || null));
  onClick("#sample", () =>
    store.update((state) => loadInput(state, textOf(formatInUse(state.judge).sample))),
  );
  onClick("#make-test", () => store.update(change, { wantsTest: true }));

  /** @returns {Promise<Text | undefined>} The output, once it is that of the present input. */
  const output = () =>
    new Promise((resolve) =>
      store.when(
        ({ judge }) => outcomeOf(judge, "answer") !== null,
        ({ judge }) => resolve(outcomeOf(judge, "answer")?.result?.output),
      ),
    );
  onClick("#copy", () => copy(output().then(asBlob), $("#copied"), "If there is output, use Download."));
  onClick("#download", async () => save(store, await output(), "out"));
  onClick("#copy-test", () =>
    copy(asBlob(store.state.judge.input.text), $("#test-copied"), "Use Save test."),
  );
  onClick("#save-test", () => save(store, store.state.judge.input.text, "in"));

  // A file may be dropped anywhere. It is the input, unless it lands on the checker or the place for code.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.[0]) return;
    event.preventDefault();
    /** @param {string} selector */
    const isOn = (selector) => event.target instanceof Element && event.target.closest(selector);
    openFiles(store, isOn("#check[open]") ? "yours" : isOn("#tester") ? "code" : "input", files);
  });
}

/** To copy nothing would only empty the clipboard, so that is refused. @param {Text} [text] */
async function asBlob(text) {
  if (!text?.size) throw new Error("there is nothing to copy");
  return new Blob([text.whole], { type: "text/plain" });
}

/** @param {Store} store @param {Text | undefined} text @param {string} extension */
function save(store, text, extension) {
  if (!text?.size) return;
  const href = URL.createObjectURL(new Blob([text.whole]));
  const download = `${formatInUse(store.state.judge).id}.${extension}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
