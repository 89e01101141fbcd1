// A text field that edits the link. Text that is refused stays in it, marked, with its reason beside it.

import { $, setText, whenChanged } from "../dom.js";
import { released } from "../press.js";
import { type } from "../state/position.js";
import { fieldsOf } from "../state/state.js";
import { isLarge } from "../text.js";

/** @import { Typed } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

/**
 * Enter applies the field's text.
 * @param {Store} store
 * @param {string} key The field's id.
 */
export function mountField(store, key) {
  const input = $(`#${key}`, HTMLInputElement);
  /** The text that was last applied or drawn. */
  let settled = "";
  const isEdited = () => input.value !== settled;
  function apply() {
    if (input.readOnly) return;
    settled = input.value;
    store.update(type, key, input.value);
    // The field may have been left by a press on something else, which must stay where it is.
    store.drawNothingUntil(released());
  }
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
  const fill = whenChanged((/** @type {Typed | string} */ value) => {
    const text = typeof value === "string" ? value : value.text;
    if (input.value !== text && (typeof value === "string" || !isEdited())) input.value = text;
    settled = text;
  });
  store.onDraw(({ scene, typed, pending }) => {
    const refusal = typed[key]?.refusal;
    if (!pending) fill(typed[key] ?? fieldsOf(scene)[key]);
    input.ariaInvalid = refusal ? "true" : null;
    setText($(`#${key}-error`), refusal ?? "");
  });
  return { apply, isEdited };
}
