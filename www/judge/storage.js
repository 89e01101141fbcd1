// What this tab keeps through a reload. The keys never change.

/** The most bytes of one text that are kept. */
export const MOST_KEPT = 1_000_000;

/**
 * Keeps text for this tab alone, and says whether the browser let it.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    sessionStorage.removeItem(`knight-moves:${key}`);
    if (text) sessionStorage.setItem(`knight-moves:${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(`knight-moves:${key}`) ?? "";
  } catch {
    return "";
  }
}

/** Whether anything is kept for a box. @param {string} id */
export function hasText(id) {
  return Boolean(recall(id) || recall(`${id}:aside:0`));
}

/** The texts that a box has set aside. @param {string} id */
export function recallAside(id) {
  const texts = [];
  while (recall(`${id}:aside:${texts.length}`)) texts.push(recall(`${id}:aside:${texts.length}`));
  return texts;
}

/**
 * Keeps as many of them as the browser lets it, and says how many.
 * @param {string} id
 * @param {string[]} texts
 */
export function rememberAside(id, texts) {
  for (const i of recallAside(id).keys()) remember(`${id}:aside:${i}`, "");
  let count = 0;
  for (const text of texts) count += Number(remember(`${id}:aside:${count}`, text));
  return count;
}
