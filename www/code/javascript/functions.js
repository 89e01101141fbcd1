// Lists the functions and methods that JavaScript code declares, and how each can be reached.

import { isFunction, nameOf, nodesIn } from "./syntax.js";

/** @import { AnyNode, Function as FunctionNode } from "acorn" */
/** @import { Statement } from "./statements.js" */
/** @typedef {{ name: string, parameters: number, isStatic?: boolean }} Method */
/**
 * @typedef {Method & { callee: string, withEnds: (start: string, end: string) => string | null }} Callable
 *   `withEnds` writes a call that gives it two squares, if it could take them.
 */

/** @param {Statement[]} statements @returns {Callable[]} */
export function functionsIn(statements) {
  const declared = statements
    .flatMap((one) => [...one.declared])
    .flatMap(([name, value]) => (value ? [{ name, value }] : []));
  const everywhere = statements.flatMap(({ node }) => nodesIn(node));
  const assignments = everywhere.filter(({ type }) => type === "AssignmentExpression");
  const parametersOf = new Map(
    everywhere.flatMap(functionNamedBy).map(({ name, parameters }) => [name, parameters]),
  );
  const results = declared.filter(({ value }) => /^(New|Call)Expression/.test(value.type));

  return declared.flatMap(({ name, value }) => {
    const onPrototype = assignments.filter((node) => isPrototypeMethod(node, name)).flatMap(functionNamedBy);
    const members = [...methodsIn(value, parametersOf), ...onPrototype];
    const methods = members.filter((member) => member.name !== "constructor");
    const isClass = value.type.startsWith("Class");
    if (!isClass && !isFunction(value))
      return methods.map((method) => callable(`${name}.${method.name}`, method));

    const needsNew = isClass || (value.type !== "ArrowFunctionExpression" && /^[A-Z]/.test(name));
    const parameters = isFunction(value)
      ? countParameters(value)
      : (members.find((member) => member.name === "constructor")?.parameters ?? 0);
    const maker = { name: needsNew ? `new ${name}` : name, parameters };
    const instances = results.filter((other) => isMadeBy(other.value, name)).map((other) => other.name);
    const ofMethods = methods.flatMap((method) =>
      method.isStatic ? [callable(`${name}.${method.name}`, method)] : onInstances(method, maker, instances),
    );
    return isClass ? ofMethods : [callable(name, { name, parameters }), ...ofMethods];
  });
}

/**
 * A method, on each instance that the code has and on new ones.
 * @param {Method} method
 * @param {Method} maker The constructor or the factory.
 * @param {string[]} instances
 * @returns {Callable[]}
 */
function onInstances(method, maker, instances) {
  const receivers = [...instances, `${maker.name}()`];
  // Its one parameter may be the side of the board.
  if (maker.parameters === 1) receivers.push(`${maker.name}(8)`);
  /** Or it may take the start, or both ends. @type {Callable["withEnds"]} */
  function withEnds(start, end) {
    if (maker.parameters === 2 && method.parameters === 0)
      return `${maker.name}(${start}, ${end}).${method.name}()`;
    return maker.parameters > 0 && method.parameters === 1
      ? `${maker.name}(${start}).${method.name}(${end})`
      : null;
  }
  const plain = receivers.map((receiver) => callable(`${receiver}.${method.name}`, method));
  return [...plain, { ...method, callee: `${maker.name}().${method.name}`, withEnds }];
}

/** @param {string} callee @param {Method} method @returns {Callable} */
function callable(callee, method) {
  /** @type {Callable["withEnds"]} */
  function withEnds(start, end) {
    if (method.parameters === 4) return `${callee}(...${start}, ...${end})`;
    return method.parameters === 2 || method.parameters === 3 ? `${callee}(${start}, ${end})` : null;
  }
  return { ...method, callee, withEnds };
}

/** The methods of a class, or of an object that a value is or makes. @param {AnyNode} value @param {Map<string, number>} parametersOf @returns {Method[]} */
function methodsIn(value, parametersOf) {
  return nodesIn(value).flatMap((node) => {
    if (node.type === "Property" && node.value.type === "Identifier") {
      const parameters = parametersOf.get(node.value.name);
      return parameters === undefined ? [] : [{ name: nameOf(node.key), parameters }];
    }
    return "key" in node || node.type === "AssignmentExpression" ? functionNamedBy(node) : [];
  });
}

/** The name and the value that a node joins, if it does. @param {AnyNode} node */
function bindingOf(node) {
  if (node.type === "FunctionDeclaration") return [node.id, node];
  if (node.type === "VariableDeclarator") return [node.id, node.init];
  if (node.type === "AssignmentExpression") return [node.left, node.right];
  return "key" in node ? [node.key, node.value] : [];
}

/** The function that a node gives a name to, if it does. @param {AnyNode} node @returns {Method[]} */
function functionNamedBy(node) {
  const [name, value] = bindingOf(node);
  if (!name || !nameOf(name) || !isFunction(value)) return [];
  return [
    { name: nameOf(name), parameters: countParameters(value), isStatic: "static" in node && node.static },
  ];
}

/** Beyond the first two, a parameter with a default does not count. @param {FunctionNode} node */
function countParameters({ params }) {
  if (params[0]?.type === "RestElement") return 2;
  return params.filter(({ type }, place) => place < 2 || type !== "AssignmentPattern").length;
}

/** @param {AnyNode} node @param {string} maker */
function isMadeBy(node, maker) {
  return (node.type === "NewExpression" || node.type === "CallExpression") && nameOf(node.callee) === maker;
}

/** @param {AnyNode} node @param {string} owner */
function isPrototypeMethod(node, owner) {
  const holder =
    node.type === "AssignmentExpression" && node.left.type === "MemberExpression" && node.left.object;
  return (
    holder &&
    holder.type === "MemberExpression" &&
    nameOf(holder) === "prototype" &&
    nameOf(holder.object) === owner
  );
}
