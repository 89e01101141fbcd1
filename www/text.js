// Text of any size. A field lays out slowly, so large text is only previewed.

/**
 * @typedef {object} Text
 * @property {string | Blob} whole A string if it is small enough to be kept through a reload.
 * @property {number} size In bytes.
 * @property {string} shown All of it, or its first lines.
 * @property {boolean} isPreview
 * @property {Text} [input] What an output that was set aside had answered.
 */

// benches/stalls.js tries these limits.
const MOST_BYTES = 500_000;
const MOST_LINES = 5000;
const LONGEST_LINE = 30_000;
/** Other scripts take far longer to lay out than ASCII, and mixed directions longest of all. */
const MOST_BEYOND_ASCII = 2000;

const MOST_KEPT = 1_000_000;
const PREVIEW = { characters: 10_000, lines: 200, columns: 300, linesAbove: 20 };
const LINE_END = /\r\n?|\n/;

/** Whether text is too much for a field. @param {string} text */
export function isLarge(text) {
  if (text.length > MOST_BYTES) return true;
  const bytes = new Blob([text]).size;
  if (bytes > MOST_BYTES || bytes - text.length > MOST_BEYOND_ASCII) return true;
  const lines = text.replace(/\r?\n$|\r$/, "").split(LINE_END, MOST_LINES + 1);
  // The costs of lines and of bytes add up, so a text may come near only one of the limits.
  const mostLines = bytes > MOST_BYTES / 2 ? MOST_LINES / 2 : MOST_LINES;
  return lines.length > mostLines || lines.some((line) => line.length > LONGEST_LINE);
}

/** @param {string} string @returns {Text} */
export function textOf(string) {
  const [blob, isPreview] = [new Blob([string]), isLarge(string)];
  // A Blob reaches a worker, or the page, without being copied.
  const whole = blob.size > MOST_KEPT ? blob : string;
  return { whole, size: blob.size, shown: isPreview ? preview(string) : string, isPreview };
}

/** @param {Blob} file @returns {Promise<Text>} */
export async function textOfFile(file) {
  const start = await read(file.slice(0, MOST_KEPT));
  if (file.size <= MOST_KEPT) return textOf(start);
  return { whole: file, size: file.size, shown: preview(start), isPreview: true };
}

/** @param {string | Blob} whole @returns {Promise<string>} */
export async function read(whole) {
  if (typeof whole === "string") return whole;
  const reader = new FileReader();
  reader.readAsText(whole);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw new Error("the file could not be read: open it again");
  return String(reader.result);
}

/** A preview of the lines around one line. @param {string} text @param {number} line */
export function excerpt(text, line) {
  const lineEnd = new RegExp(LINE_END, "g");
  let [firstLine, start] = [1, 0];
  while (firstLine < line - PREVIEW.linesAbove && lineEnd.test(text))
    [firstLine, start] = [firstLine + 1, lineEnd.lastIndex];
  return { shown: preview(text.slice(start)), firstLine };
}

/** @param {string} text */
function preview(text) {
  const shown = text
    .split(LINE_END, PREVIEW.lines)
    .map((line) => (line.length > PREVIEW.columns ? `${line.slice(0, PREVIEW.columns)}…` : line))
    .join("\n");
  return shown.length > PREVIEW.characters
    ? shown.slice(0, shown.lastIndexOf("\n", PREVIEW.characters))
    : shown;
}
