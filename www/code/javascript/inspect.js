// Writes values much as Node's console does, but always on one line.

const DEEPEST = 3;
const MOST_ITEMS = 100;

/** What `console.log` prints for its arguments. @param {unknown[]} values */
export function formatLine(values) {
  const [first, ...rest] = values;
  /** @param {unknown} value */
  const plain = (value) => (typeof value === "string" ? value : inspect(value));
  if (typeof first !== "string") return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifoOc]/g, (mark) => {
    if (rest.length === 0) return mark;
    const value = rest.shift();
    return mark === "%c" ? "" : plain(value);
  });
  return [filled, ...rest.map(plain)].join(" ");
}

/** @param {unknown} value @returns {string} */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "[Function]";
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  const isList = Symbol.iterator in value && !("next" in value);
  if (depth > DEEPEST) return isList ? "[Array]" : "[Object]";
  const items = isList ? [.../** @type {Iterable<unknown>} */ (value)] : Object.entries(value);
  const shown = items.slice(0, MOST_ITEMS).map((item) => {
    const [key, inner] = isList ? [null, item] : /** @type {[string, unknown]} */ (item);
    return (key === null ? "" : `${key}: `) + inspect(inner, depth + 1);
  });
  if (items.length > MOST_ITEMS) shown.push(`... ${items.length - MOST_ITEMS} more items`);
  const inside = shown.length > 0 ? ` ${shown.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}
