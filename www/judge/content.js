// Judge text of any size. A textarea lays out slowly, so large text stays a Blob and is previewed.

import { isLarge, LINE_END, MOST_BYTES } from "../bulk.js";

/** @typedef {string | Blob} Content */
/** @typedef {{ text: string, firstLine: number }} Excerpt */

const PREVIEW_BYTES = 20_000;
const PREVIEW_LINES = 200;
const PREVIEW_COLUMNS = 300;
/** How many lines an excerpt shows above the one that it is for. */
const LINES_ABOVE = 20;

/** @param {Content} content */
export function sizeOf(content) {
  return typeof content === "string" ? new Blob([content]).size : content.size;
}

/** @param {Content} content */
export function isEmpty(content) {
  return (typeof content === "string" ? content.length : content.size) === 0;
}

/**
 * Decodes as the wasm does: UTF-16 if there is its mark, or else UTF-8.
 * @param {Content} content
 */
export async function textOf(content) {
  if (typeof content === "string") return content;
  const bytes = new Uint8Array(await content.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * What to keep of some content, and what to show of it. They are the same string unless it is large.
 * @param {Content} content
 * @returns {Promise<{ kept: Content, shown: string }>}
 */
export async function present(content) {
  if (typeof content === "string" || content.size <= MOST_BYTES) {
    const text = await textOf(content);
    if (!isLarge(text)) return { kept: text, shown: text };
  }
  const kept = new Blob([content]);
  return { kept, shown: preview(await textOf(kept.slice(0, PREVIEW_BYTES + 2)), kept.size > PREVIEW_BYTES) };
}

/**
 * The lines around one line. This reads all of the content, so it is a worker's job.
 * @param {Content} content
 * @param {number} line
 * @returns {Promise<Excerpt>}
 */
export async function excerpt(content, line) {
  const text = await textOf(content);
  const lineEnd = new RegExp(LINE_END, "g");
  let [firstLine, start] = [1, 0];
  while (firstLine < line - LINES_ABOVE && lineEnd.test(text))
    [firstLine, start] = [firstLine + 1, lineEnd.lastIndex];
  return { text: preview(text.slice(start), false), firstLine };
}

/** @param {string} text @param {boolean} isCut Whether its last line may have lost its end. */
function preview(text, isCut) {
  const lines = text.split(LINE_END, PREVIEW_LINES + 1);
  if (lines.length > 1 && (isCut || lines.length > PREVIEW_LINES)) lines.pop();
  return lines
    .map((line) => (line.length > PREVIEW_COLUMNS ? `${line.slice(0, PREVIEW_COLUMNS)}…` : line))
    .join("\n");
}
