// The menu of formats: the one that the user chose, or else the one that was recognised.

import { $, element, setText } from "../dom.js";
import { wasm } from "../wasm.js";

/** @import { Format } from "../pkg/knight_moves.js" */

const MENU = wasm.menu();
const select = $("#format", HTMLSelectElement);
const UNCHOSEN = select.options[0].text;

/** @type {Format | null} */
let shown = null;

/** The id of the format that the user chose, if any. */
export function namedFormat() {
  return select.value || null;
}

/** The id of the format that was chosen, or else recognised, or else the first. */
export function currentFormat() {
  return namedFormat() ?? shown?.id ?? MENU[0].id;
}

/** All that is known of the format that the input was read as. */
export function details() {
  return shown;
}

/** @param {string} id */
export function judgeOf(id) {
  return MENU.find((entry) => entry.id === id)?.judge ?? id;
}

/**
 * Shows the format that the input was read as.
 * @param {Format | null} format `null` if there is none.
 */
export function drawFormat(format) {
  shown = format;
  select.options[0].text = format && !namedFormat() ? `Recognised: ${format.judge.split(",")[0]}` : UNCHOSEN;
  setText($("#conventions"), format ? `${format.judge}. ${format.conventions}` : "");
}

/**
 * A button that chooses a format, in the menu's own words.
 * @param {string} id
 */
export function formatButton(id) {
  function choose() {
    select.value = id;
    select.dispatchEvent(new Event("change"));
  }
  return Object.assign(element("button", "soft", judgeOf(id)), { type: "button", onclick: choose });
}
