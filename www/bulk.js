// How much text a field can lay out without holding up the page. benches/stalls.js tries these limits.

export const MOST_BYTES = 500_000;
export const LINE_END = /\r\n?|\n/;
const MOST_LINES = 5000;
const LONGEST_LINE = 30_000;
/** Other scripts take far longer to lay out than ASCII, and mixed directions longest of all. */
const MOST_BEYOND_ASCII = 2000;

/**
 * Whether text is too much for a field.
 * @param {string} text
 */
export function isLarge(text) {
  if (text.length > MOST_BYTES) return true;
  const bytes = new Blob([text]).size;
  if (bytes > MOST_BYTES || bytes - text.length > MOST_BEYOND_ASCII) return true;
  const lines = text.replace(/\r?\n$|\r$/, "").split(LINE_END, MOST_LINES + 1);
  return lines.length > MOST_LINES || lines.some((line) => line.length > LONGEST_LINE);
}
