// Turns pasted files into the statements of one script.

import { isOwnFile } from "./modules.js";
import { isFunction, nameOf, namesIn, nodesIn } from "./syntax.js";

/** @import { AnyNode } from "acorn" */
/**
 * @typedef {object} Statement
 * @property {AnyNode} node
 * @property {string} text With no module syntax. It starts on the node's line.
 * @property {Map<string, AnyNode | null>} declared The value of each name that it declares, where that is plain.
 */
/** @typedef {{ local: string, imported: string, file: string }} Import `imported` is "" for the default, or "*". */

/**
 * The statements with no module syntax, and what they import from the student's other files.
 * @param {string} code
 * @param {AnyNode[]} nodes
 */
export function withoutModules(code, nodes) {
  /** @type {Import[]} */
  const imports = [];
  /** @param {AnyNode} node */
  const source = (node) => code.slice(node.start, node.end).replaceAll("import.meta", "importMeta");
  /** @param {AnyNode} node @returns {Statement} */
  const statement = (node, text = source(node)) => ({ node, text, declared: declaredBy(node) });

  /** @param {AnyNode} node @returns {Statement[]} */
  function convert(node) {
    const taken = importsOf(node);
    if (taken && (isOwnFile(taken[0]?.file ?? ".") || node.type === "ImportDeclaration")) {
      imports.push(...taken);
      return [];
    }
    if (node.type === "ExportAllDeclaration") return [];
    if (node.type === "ExportNamedDeclaration") {
      if (node.declaration) return [statement(node.declaration)];
      const exported = node.source ? [] : node.specifiers;
      return exported.map((one) =>
        statement(
          one,
          `${nameOf(one.exported) === "default" ? "module.exports" : `exports.${nameOf(one.exported)}`} = ${source(one.local)}`,
        ),
      );
    }
    if (node.type !== "ExportDefaultDeclaration") return [statement(node)];
    const value = /** @type {AnyNode} */ (node.declaration);
    const name = value.type.endsWith("Declaration") && "id" in value && value.id && nameOf(value.id);
    if (name) return [statement(value), { node, text: `module.exports = ${name}`, declared: new Map() }];
    return [
      {
        node: value,
        text: `module.exports = ${source(value)}`,
        declared: new Map([["module.exports", value]]),
      },
    ];
  }
  return { statements: nodes.flatMap(convert), imports };
}

/** What a statement imports, if it is an `import` or a plain `require`. @param {AnyNode} node @returns {Import[] | null} */
function importsOf(node) {
  if (node.type === "ImportDeclaration") {
    return node.specifiers.map((one) => ({
      local: one.local.name,
      imported:
        one.type === "ImportSpecifier"
          ? nameOf(one.imported).replace(/^default$/, "")
          : one.type === "ImportDefaultSpecifier"
            ? ""
            : "*",
      file: String(node.source.value),
    }));
  }
  if (node.type !== "VariableDeclaration" || node.declarations.length > 1) return null;
  const [{ id, init }] = node.declarations;
  const call = init?.type === "MemberExpression" ? init.object : init;
  if (!init || call?.type !== "CallExpression" || nameOf(call.callee) !== "require") return null;
  if (call.arguments[0]?.type !== "Literal") return null;
  const file = String(call.arguments[0].value);
  if (id.type !== "ObjectPattern")
    return [{ local: nameOf(id), imported: nameOf(init).replace(/^default$/, ""), file }];
  return id.properties.flatMap((one) =>
    one.type === "Property" ? [{ local: nameOf(one.value), imported: nameOf(one.key), file }] : [],
  );
}

/** @param {AnyNode} node @returns {Statement["declared"]} */
function declaredBy(node) {
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
    return new Map(node.id ? [[node.id.name, node]] : []);
  if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
    const { left, right } = node.expression;
    if (left.type === "Identifier") return new Map(isFunction(right) ? [[left.name, right]] : []);
    if (left.type !== "MemberExpression" || right.type === "Identifier") return new Map();
    if (nameOf(left) === "exports") return new Map([["module.exports", right]]);
    return new Map(nameOf(left.object) === "exports" ? [[`exports.${nameOf(left)}`, right]] : []);
  }
  if (node.type !== "VariableDeclaration") return new Map();
  return new Map(
    node.declarations.flatMap(({ id, init }) =>
      namesIn(id).map((name) => [name, id.type === "Identifier" ? (init ?? null) : null]),
    ),
  );
}

/** The body of a function that is only there to run at once, or when a page has loaded. @param {AnyNode} node @returns {AnyNode[]} */
export function unwrapped(node) {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return [node];
  const {
    callee,
    arguments: [event, listener],
  } = node.expression;
  const isOnLoad = event?.type === "Literal" && ["DOMContentLoaded", "load"].includes(String(event.value));
  const wrapper = isOnLoad ? listener : event ? null : callee;
  return isFunction(wrapper) && wrapper.body.type === "BlockStatement"
    ? wrapper.body.body.flatMap(unwrapped)
    : [node];
}

/** Whether a statement, as it runs, uses a name that only a later one declares. @param {Statement[]} statements */
export function usesNameTooSoon(statements) {
  const inTurn = statements.filter(({ node }) => node.type !== "FunctionDeclaration");
  // Of two declarations of a name, the first counts.
  const places = new Map(
    inTurn
      .flatMap((one, place) => [...one.declared.keys()].map((name) => /** @type {const} */ ([name, place])))
      .reverse(),
  );
  return inTurn.some(({ node }, place) =>
    namesIn(node, { entersFunctions: false }).some((name) => (places.get(name) ?? 0) > place),
  );
}

/**
 * Files may be pasted in any order, so a statement waits until what it needs has been declared.
 * @param {Statement[]} statements
 * @param {Import[]} aliases The imports whose names no file declares.
 */
export function inOrderOfNeed(statements, aliases) {
  const uses = new Map(statements.map((one) => [one, namesNeeded(one.node, aliases)]));
  const declarer = new Map(statements.flatMap((one) => [...one.declared.keys()].map((name) => [name, one])));
  /** @type {Set<Statement>} */
  const done = new Set(statements.filter(({ node }) => node.type === "FunctionDeclaration"));

  /** @param {Statement} statement */
  function isReady(statement) {
    const values = [...statement.declared.values()];
    if (values.length > 0 && values.every((value) => isFunction(value) || isPlainClass(value))) return true;
    // The set grows as it is gone through, to hold what is needed indirectly too.
    const needed = new Set([statement]);
    for (const one of needed) {
      if (one !== statement && !done.has(one)) return false;
      for (const other of uses.get(one)?.flatMap((name) => declarer.get(name) ?? []) ?? []) needed.add(other);
    }
    return true;
  }

  for (let left = statements; left.length > 0; left = left.filter((one) => !done.has(one))) {
    const before = done.size;
    for (const one of left) if (isReady(one)) done.add(one);
    // Those that are left wait for each other, so the first goes.
    if (done.size === before) done.add(left[0]);
  }
  return [...done];
}

/** The names that a node uses, and those that its aliases stand for. @param {AnyNode} node @param {Import[]} aliases */
function namesNeeded(node, aliases) {
  const names = namesIn(node);
  const used = aliases.filter(({ local }) => names.includes(local));
  const members = nodesIn(node).filter(
    (one) => one.type === "MemberExpression" && used.some(({ local }) => local === nameOf(one.object)),
  );
  const exported = [...used.map(({ imported }) => imported), ...members.map(nameOf)];
  return [...names, ...exported.flatMap((name) => (name ? [name, `exports.${name}`] : ["module.exports"]))];
}

/** Whether it is a class that runs nothing as it is declared. @param {AnyNode | null} node */
function isPlainClass(node) {
  if (node?.type !== "ClassDeclaration" || node.superClass) return false;
  return node.body.body.every(
    (member) =>
      member.type === "MethodDefinition" || (member.type === "PropertyDefinition" && !member.static),
  );
}
