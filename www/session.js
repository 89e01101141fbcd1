// The tab's storage, which a browser may refuse.

/** Says whether the browser let it. @param {string} key @param {string} text */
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
