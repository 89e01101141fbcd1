// The module that programs import. The build copies it to www/pkg/knight_moves.js, in front of what
// wasm-bindgen wrote, and adds a line for each function.

// @ts-expect-error: it is beside the copy
import * as bindings from "./bindings.js";

let isLoaded = false;

/**
 * Loads the WebAssembly.
 * @param {unknown} [source] Where it is, if it is not beside this file.
 */
export default async function init(source) {
  const instance = await bindings.default(source);
  isLoaded = true;
  return instance;
}

/** @param {unknown} module */
export function initSync(module) {
  const instance = bindings.initSync(module);
  isLoaded = true;
  return instance;
}

/** @param {string} name @param {Function} binding */
export function guarded(name, binding) {
  return (/** @type {unknown[]} */ ...args) => {
    if (!isLoaded) throw new Error(`${name}: call init() first, and await it`);
    try {
      return binding(...args);
    } catch (cause) {
      // A panic throws an error of its own, so a trap can only be a failed allocation.
      throw cause instanceof WebAssembly.RuntimeError
        ? new Error("WebAssembly ran out of memory", { cause })
        : cause;
    }
  };
}
