// The Squares field, and the two buttons beside it.

import { addressOf, LONGEST_LINK } from "../address.js";
import { copy } from "../clipboard.js";
import { $, flash, onClick, setOff } from "../dom.js";
import { clear } from "../state/position.js";
import { mountField } from "./field.js";

/** @import { Store } from "../state/store.js" */

const input = $("#squares", HTMLInputElement);

/** @param {Store} store */
export function mountSquares(store) {
  const apply = mountField(store, "squares");
  // The field holds the ends, and what is typed or pasted next is meant to take their place.
  input.addEventListener("focus", () => input.hasAttribute("aria-invalid") || input.select());
  let pastesWhole = false;
  input.addEventListener("beforeinput", ({ inputType }) => {
    const selected = (input.selectionEnd ?? 0) - (input.selectionStart ?? 0);
    pastesWhole = inputType === "insertFromPaste" && selected === input.value.length;
  });
  input.addEventListener("input", () => (pastesWhole ? apply() : drawClear()));

  function drawClear() {
    const { from, to } = store.state.scene;
    setOff("#clear", from === null && to === null && input.value === "");
  }
  store.onDraw(drawClear);
  onClick("#clear", () => {
    input.value = "";
    store.update(clear);
  });
  onClick("#copy-link", () => copyLink(store));
}

/** @param {Store} store */
function copyLink(store) {
  const { scene, pending } = store.state;
  const status = $("#link-copied");
  if (pending) return store.whenSettled(() => copyLink(store));
  if (scene.link.length > LONGEST_LINK) {
    return flash(
      status,
      "This link is too long for a browser: too many squares are blocked. Send the judge input instead.",
    );
  }
  const otherwise = store.state.judgeCase
    ? "Copy the judge input instead."
    : "The link is in the address bar.";
  copy(addressOf(scene.link), status, otherwise);
}
