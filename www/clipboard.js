// Copying, and saying truly how it went.

import { button, element, flash } from "./dom.js";

/**
 * @param {string | Promise<Blob>} text Safari refuses a copy that starts after the click, so text that
 *   is not yet at hand is promised.
 * @param {HTMLElement} status
 * @param {string | Node} otherwise What the user can do if the browser refuses.
 */
export async function copy(text, status, otherwise) {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    flash(status, "Copied.");
  } catch {
    flash(status, "Nothing was copied. ", otherwise);
  }
}

/** A button that copies a failing case, and the place where it says how that went. @param {string} text @param {string} otherwise */
export function copyCaseParts(text, otherwise) {
  const status = Object.assign(element("span", "flash"), { ariaLive: "polite" });
  return [button("Copy this case", () => copy(text, status, otherwise), "copy-case"), status];
}
