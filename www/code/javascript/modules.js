// Joins what the pasted files import to what they export.

import { Unsupported } from "./node.js";

/** @import { Import } from "./statements.js" */

const ASSET = /\.(s?css|svg|png|jpe?g|gif|webp|ico|mp3|wav|html)$/;

/**
 * Makes globals of each imported name, and of `module`, `exports` and `require`.
 * @param {{ aliases: Import[], named: string[] }} data The imports of names that no file declares, and all imported names.
 * @param {() => Record<string, unknown>} topLevel The variables that the files declare.
 * @param {(name: string) => Record<string, unknown>} requireNode
 */
export function linkModules({ aliases, named }, topLevel, requireNode) {
  /** @type {Record<string, unknown>} */
  const exports = {};
  /** Each file's default export. @type {unknown[]} */
  const defaults = [];
  const module = {
    get exports() {
      return typeof defaults.at(-1) === "function" ? defaults.at(-1) : exports;
    },
    set exports(value) {
      defaults.push(value);
      if (isPlainObject(value)) Object.assign(exports, value);
    },
  };

  /** @param {string} name @param {string} file */
  function exported(name, file) {
    if (name in exports) return exports[name];
    if (name in topLevel()) return topLevel()[name];
    throw new Unsupported(`needs ${name} from ${file}. Paste that file too, above or below the rest`);
  }

  /** @param {string} file */
  const everything = (file) =>
    new Proxy({}, { get: (_, name) => (typeof name === "string" ? exported(name, file) : undefined) });

  /** The default export of a file: the one that has its name, or the only one that nothing else imports. @param {Import} one */
  function defaultOf({ local, file }) {
    const plain = (/** @type {string} */ name) => name.replace(/.*\/|\.\w+$|[-_]/g, "").toLowerCase();
    const unclaimed = defaults.filter(
      (value) => !isPlainObject(value) && !named.some((name) => topLevel()[name] === value),
    );
    const match = unclaimed.find((value) => typeof value === "function" && plain(value.name) === plain(file));
    if (match || unclaimed.length === 1) return match ?? unclaimed[0];
    if (unclaimed.length > 1)
      throw new Unsupported(
        `imports ${local} from ${file}, and it is not clear which export that is. Give it the same name in both files`,
      );
    if (Object.keys(exports).length > 0) return everything(file);
    return exported(local, file);
  }

  /** @param {Import} one */
  function importedBy(one) {
    const { imported, file } = one;
    if (ASSET.test(file)) return file;
    if (!isOwnFile(file))
      return imported && imported !== "*" ? requireNode(file)[imported] : requireNode(file);
    return imported === "*" ? everything(file) : imported ? exported(imported, file) : defaultOf(one);
  }

  /** @param {string} file */
  const require = (file) => (isOwnFile(file) ? everything(file) : requireNode(file));
  Object.assign(self, { module, exports, require, importMeta: { url: "file:///main.js" } });
  for (const one of aliases)
    Object.defineProperty(self, one.local, { get: () => importedBy(one), configurable: true });
  return { makeMain: () => Object.assign(require, { main: module }) };
}

/** @param {string} file */
export function isOwnFile(file) {
  return /^[./]/.test(file);
}

/** @param {unknown} value */
function isPlainObject(value) {
  return value?.constructor === Object;
}
