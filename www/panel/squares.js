// The Squares field, and the two buttons beside it.

import { addressOf, LONGEST_LINK } from "../address.js";
import { copy } from "../clipboard.js";
import { $, element, flash, onClick, setOff } from "../dom.js";
import { clear } from "../state/position.js";
import { mountField } from "./field.js";

/** @import { Store } from "../state/store.js" */

const input = $("#squares", HTMLInputElement);
const ONE_SQUARE = /^\W*([a-z]+\d+|\d+\W+\d+)\W*$/i;

/** @param {Store} store */
export function mountSquares(store) {
  const { apply, isEdited } = mountField(store, "squares");
  // The field holds the ends, and what is typed or pasted next is meant to take their place.
  input.addEventListener("focus", () => input.hasAttribute("aria-invalid") || input.select());
  input.addEventListener("paste", ({ clipboardData }) => {
    const isAddition =
      isEdited() ||
      input.selectionStart !== input.selectionEnd ||
      ONE_SQUARE.test(clipboardData?.getData("text") ?? "");
    if (!isAddition) input.select();
  });
  input.addEventListener("input", (event) =>
    /** @type {InputEvent} */ (event).inputType === "insertFromPaste" ? apply() : drawClear(),
  );

  function drawClear() {
    const { from, to } = store.state.scene;
    setOff("#clear", from === null && to === null && input.value === "");
  }
  store.onDraw(drawClear);
  onClick("#clear", () => {
    input.value = "";
    store.update(clear);
  });
  onClick("#copy-link", () => store.when(({ pending }) => !pending, copyLink));
}

/** @param {import("../state/state.js").State} state */
function copyLink({ scene }) {
  const [status, href] = [$("#link-copied"), addressOf(scene.link)];
  if (scene.link.length > LONGEST_LINK) {
    return flash(
      status,
      "This link is too long for a browser: too many squares are blocked. Send the judge input instead.",
    );
  }
  // The address bar may be another page's, as in a frame, or hold the user's own position.
  const link = Object.assign(element("a", "", "Open the link in a new tab, and copy it there."), {
    href,
    target: "_blank",
  });
  copy(href, status, link);
}
