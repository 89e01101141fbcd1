// What this tab keeps through a reload. The keys never change.

import { recall, remember } from "../session.js";
import { change, changeBox } from "../state/judge.js";
import { textOf } from "../text.js";
import { formats } from "../wasm.js";

/** @import { Box } from "../state/judge.js" */
/** @import { Store } from "../state/store.js" */

const BOXES = /** @type {const} */ (["input", "yours", "code"]);

/** @param {Store} store */
export function mountStorage(store) {
  const format = formats.find(({ id }) => id === recall("format"))?.id ?? null;
  store.update(change, { format });
  for (const id of BOXES) {
    const box = {
      text: textOf(recall(id)),
      isOwn: !recall(`${id}:loaded`),
      setAside: recallAside(id).map(textOf),
    };
    store.update(changeBox, id, box);
  }
  store.onChange(({ judge }, { judge: before }) => {
    if (judge.format !== before.format) remember("format", judge.format ?? "");
    for (const id of BOXES.filter((id) => judge[id].text !== before[id].text)) {
      const warning = rememberBox(id, judge[id], before[id]);
      if (warning) store.update(changeBox, id, { warning });
    }
  });
}

/** Keeps as much as the browser lets it, and says what that leaves out. @param {string} id @param {Box} box @param {Box} before */
function rememberBox(id, { text, isOwn, setAside }, before) {
  const warnings = [];
  remember(`${id}:loaded`, isOwn ? "" : "yes");
  if (!remember(id, typeof text.whole === "string" ? text.whole : ""))
    warnings.push("This browser will not keep it through a reload.");
  else if (typeof text.whole !== "string") warnings.push("It is over 1 MB, so it will not survive a reload.");
  if (setAside !== before.setAside) {
    for (const i of recallAside(id).keys()) remember(`${id}:aside:${i}`, "");
    let count = 0;
    for (const { whole } of setAside)
      count += Number(typeof whole === "string" && remember(`${id}:aside:${count}`, whole));
    if (count < setAside.length) warnings.push("Your earlier text can be restored, but not after a reload.");
  }
  return warnings.join(" ");
}

/** The texts that a box has set aside. @param {string} id */
function recallAside(id) {
  const texts = [];
  while (recall(`${id}:aside:${texts.length}`)) texts.push(recall(`${id}:aside:${texts.length}`));
  return texts;
}
