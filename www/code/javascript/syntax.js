// Parses JavaScript as students paste it: scripts and modules, and several files one after another.

import { Parser } from "acorn";
import { UnreadableCode } from "../sandbox.js";

/** @import { AnyNode, Function as FunctionNode, Program } from "acorn" */

/** Two files may declare or export one name. These methods are acorn's own, and have no declarations. */
const PasteParser = Parser.extend(
  (Base) =>
    class extends Base {
      /** @param {unknown[]} args */
      declareName(...args) {
        // @ts-expect-error
        if (this.scopeStack.length > 1) super.declareName(...args);
      }
      checkExport() {}
      checkLocalExport() {}
    },
);

/** @param {string} code @returns {Program} @throws {UnreadableCode} */
export function parse(code, { isOneFile = false } = {}) {
  try {
    return (isOneFile ? Parser : PasteParser).parse(code, {
      ecmaVersion: "latest",
      locations: true,
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
    });
  } catch (error) {
    const { message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
    throw new UnreadableCode(message.replace(/ \(\d+:\d+\)$/, ""), loc?.line ?? 1);
  }
}

/** A node and all that is in it, in the order of the text. @param {AnyNode} root */
export function nodesIn(root, { entersFunctions = true } = {}) {
  const [found, waiting] = [/** @type {AnyNode[]} */ ([]), [root]];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    found.push(node);
    if (!entersFunctions && isFunction(node)) continue;
    for (const value of Object.values(node).reverse()) {
      if (typeof value?.type === "string") waiting.push(value);
      else if (Array.isArray(value)) waiting.push(...value.filter(Boolean).reverse());
    }
  }
  return found;
}

/** The names that a node uses, but for those of properties. @param {AnyNode} root */
export function namesIn(root, { entersFunctions = true } = {}) {
  const nodes = nodesIn(root, { entersFunctions });
  /** @type {Set<unknown>} */
  const properties = new Set();
  for (const node of nodes) {
    if (node.type === "MemberExpression" && !node.computed) properties.add(node.property);
    else if ("key" in node && "computed" in node && !node.computed && node.key !== node.value)
      properties.add(node.key);
  }
  return nodes.flatMap((node) => (node.type === "Identifier" && !properties.has(node) ? [node.name] : []));
}

/** @param {AnyNode | null | undefined} node @returns {node is AnyNode & FunctionNode} */
export function isFunction(node) {
  return Boolean(node?.type.includes("Function"));
}

/** The name of an identifier, or of the property that is read. @param {AnyNode} node @returns {string} */
export function nameOf(node) {
  if (node.type === "MemberExpression" && !node.computed) return nameOf(node.property);
  return node.type === "Identifier" ? node.name : "";
}
