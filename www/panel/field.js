// A text field that edits the link. Text that is refused stays in it, marked, with its reason beside it.

import { isLarge } from "../bulk.js";
import { $, setAttribute, setText, whenChanged } from "../dom.js";
import { released } from "../press.js";
import { type } from "../state/position.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../types.js" */

/**
 * Enter applies the field's text.
 * @param {Store} store
 * @param {keyof Scene["fields"]} key The field's id.
 * @returns {() => void} A function that applies it too.
 */
export function mountField(store, key) {
  const input = $(`#${key}`, HTMLInputElement);
  function apply() {
    if (input.readOnly) return;
    store.update((state) => type(state, key, input.value));
    // The field may have been left by a press on something else, which must stay where it is.
    store.drawNothingUntil(released());
  }
  // Typed squares are read in a worker, which can load while they are being typed.
  input.addEventListener("focus", () => input.type === "text" && store.prepareWorker(), { once: true });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) apply();
  });
  input.addEventListener("beforeinput", (event) => {
    if (!isLarge(event.data ?? "")) return;
    event.preventDefault();
    const refusal = "That is too long for this field. The command “knight route” takes more.";
    store.update((state) => ({ ...state, typed: { ...state.typed, [key]: { text: input.value, refusal } } }));
  });

  // Only a new value is written, so that drawing never takes away what is being typed.
  const fill = whenChanged((/** @type {string} */ value) => {
    const hasFocusAndAppliedText = input === document.activeElement && store.state.typed[key] !== undefined;
    if (!hasFocusAndAppliedText) input.value = value;
  });
  store.onDraw(({ scene, typed, pending }) => {
    const refusal = typed[key]?.refusal;
    if (!pending) fill(typed[key]?.text ?? scene.fields[key] ?? "");
    setAttribute(input, "aria-invalid", refusal ? true : null);
    setText($(`#${key}-error`), refusal ?? "");
  });
  return apply;
}
