// A box that the user fills: by typing, pasting, dropping or opening a file.

import { $, grouped, onClick, setText, whenChanged } from "../dom.js";
import * as judge from "../state/judge.js";
import { isLarge, textOf, textOfFile } from "../text.js";

/** @import { Box, BoxId } from "../state/judge.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Text } from "../text.js" */

/** A browser pastes more slowly than it sets a value, so more than this is put in by hand. */
const LONGEST_PASTE = 20_000;
/** How long a half-typed line is left in peace, in ms. */
const PAUSE = 1200;

/** @param {Store} store @param {BoxId} id */
export function mountBox(store, id) {
  const area = $(`#${id}`, HTMLTextAreaElement);
  /** The number of the first line that the textarea shows, and where its cursor was last seen. */
  let [firstLine, caret, pause] = [1, 0, 0];

  function followCursor(isTyping = false) {
    if (id !== "input") return;
    caret = area.selectionStart;
    const before = area.value.slice(0, caret).split("\n");
    const place = [firstLine + before.length - 1, before[before.length - 1].length + 1];
    store.update((state) =>
      judge.showCase(isTyping ? judge.change(state, { typingLine: place[0] }) : state, place),
    );
    clearTimeout(pause);
    pause = window.setTimeout(() => store.update(judge.change, { typingLine: 0 }), PAUSE);
  }
  area.addEventListener("input", (event) => {
    store.update(judge.setText, id, { text: textOf(area.value), isOwn: true });
    followCursor(isKeystroke(/** @type {InputEvent} */ (event)));
  });
  area.addEventListener("click", () => {
    followCursor();
    if (!area.readOnly) store.update((state) => judge.mark(judge.changeBox(state, id, { mark: null })));
  });
  // Tabbing into the textarea also counts as a change, but moves no cursor.
  document.addEventListener("selectionchange", () => {
    if (document.activeElement === area && area.selectionStart !== caret) followCursor();
  });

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
    // To fetch a long text takes about as long as to keep it, so the page gets a turn between the two:
    // a millisecond for each megabyte.
    setTimeout(() => store.update(judge.replaceText, id, textOf(whole), true), text.length / 1e6);
  }
  area.addEventListener("paste", (event) => insert(event, event.clipboardData?.getData("text")));
  area.addEventListener("beforeinput", (event) => insert(event, event.data));

  const picker = $(`#${id}-file`, HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) openFiles(store, id, picker.files);
    picker.value = "";
  });
  onClick(`#${id}-discard`, () => {
    store.update(judge.replaceText, id, textOf(""));
    area.focus();
  });
  onClick(`#${id}-restore`, () => {
    store.update(judge.restoreText, id);
    if (store.state.judge[id].setAside.length === 0) area.focus({ preventScroll: true });
  });

  const drawText = whenChanged((/** @type {{ shown: string }} */ { shown }) => fill(area, shown));
  const drawMark = whenChanged((/** @type {Box["mark"]} */ mark) => markLine(area, mark, firstLine));
  store.onDraw((state) => {
    const { text, setAside, mark, warning } = state.judge[id];
    const outcome = judge.outcomeOf(state.judge, `${id}Excerpt`);
    const selected = area.selectionStart;
    firstLine = outcome?.result?.firstLine ?? 1;
    drawText(outcome?.result ?? text);
    drawMark(outcome && mark);
    if (area.selectionStart !== selected) caret = area.selectionStart;
    area.readOnly = text.isPreview;
    $(`#${id}-discard`).hidden = !text.isPreview;
    $(`#${id}-restore`).hidden = setAside.length === 0;
    const advice = mark
      ? `Mend line ${grouped(mark.line)} in your own copy, then open or paste it again.`
      : "";
    const note = previewNote(area, text, firstLine, `It cannot be edited here. ${advice}`);
    setText($(`#${id}-note`), `${note} ${warning}`.trim());
  });
}

/** Only code can be several files. @param {Store} store @param {BoxId} id @param {FileList} files */
export function openFiles(store, id, files) {
  const file = id === "code" ? new Blob([...files].flatMap((one) => ["\n", one]).slice(1)) : files[0];
  textOfFile(file).then(
    (text) => store.update(judge.replaceText, id, text),
    () => store.update(judge.changeBox, id, { warning: "That could not be read. Choose a text file." }),
  );
}

/** @param {HTMLTextAreaElement} area @param {string} text */
export function fill(area, text) {
  // Setting the same value again would move the cursor and forget what can be undone.
  if (area.value === text) return;
  area.value = text;
  area.setSelectionRange(0, 0);
}

/** @param {HTMLTextAreaElement} area @param {Text} text @param {number} firstLine @param {string} advice */
export function previewNote(area, { isPreview, size }, firstLine, advice) {
  const what = `a preview of ${(size / 1e6).toFixed(2)} MB, from line ${grouped(firstLine)}`;
  return isPreview ? `${area.labels[0].textContent} is ${what}. ${advice}` : "";
}

/**
 * Scrolls to a line and marks it, and selects it or one character of it.
 * @param {HTMLTextAreaElement} area
 * @param {Box["mark"]} mark
 * @param {number} firstLine
 */
function markLine(area, mark, firstLine) {
  area.style.setProperty("--marked-row", mark && String(mark.line - firstLine));
  if (!mark) return;
  const [lines, row] = [area.value.split("\n"), mark.line - firstLine];
  const start = lines.slice(0, row).reduce((offset, text) => offset + text.length + 1, 0);
  if (mark.column) area.setSelectionRange(start + mark.column - 1, start + mark.column);
  else area.setSelectionRange(start, start + (lines[row]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (row + 0.5)) / lines.length - area.clientHeight / 2;
}

/** @param {InputEvent} event */
function isKeystroke({ inputType, isComposing, data }) {
  return (
    /^(insert|delete)/.test(inputType) &&
    !/Paste|Drop/.test(inputType) &&
    (isComposing || (data?.length ?? 0) < 2)
  );
}
