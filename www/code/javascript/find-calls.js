// Finds the ways in which JavaScript code might be called. The trial tries them.

import { functionFor } from "../calls.js";
import { isFunction, nameOf, namesIn, nodesIn } from "./syntax.js";

/** @import { AnyNode, Function as FunctionNode } from "acorn" */
/** @import { Call } from "../calls.js" */
/** @import { Statement } from "./statements.js" */
/** @typedef {[start: string, end: string]} Ends The variables that stand for the two squares. */
/** @typedef {{ name: string, parameters: number, isStatic?: boolean }} Method */

/** @type {Record<string, Ends>} */
const ENDS = { from0: ["start", "end"], from1: ["start1", "end1"], names: ["startName", "endName"] };
/** What the name of a function that finds a path may hold, the likeliest last. */
const LIKELY = [
  /move/i,
  /find|solve|search|bfs|travers/i,
  /path|route|travail/i,
  /knight/i,
  /knights?(moves|travail)/i,
];
const MOST_CALLS = 150;

/**
 * @param {string} code
 * @param {Statement[]} statements
 * @param {Set<string>} known The names that a call may use.
 * @returns {Call[]}
 */
export function callsIn(code, statements, known) {
  const demonstrations = statements.flatMap(({ node }) => demonstrationsIn(node, known));
  const numbers = demonstrations.flatMap(({ literals }) => literals.map(({ value }) => value));
  const { from0, from1, names } = ENDS;
  // Only code that counts from 1 has a square with an 8, but a demonstration may be meant to be refused.
  const countings =
    !numbers.includes(8) && numbers.includes(0)
      ? [from0]
      : numbers.includes(8) && !numbers.includes(0)
        ? [from1, from0]
        : [from0, from1];
  const shown = demonstrations.flatMap((one) =>
    (one.literals.length === 2 ? [names] : countings).map((ends) => withVariables(code, one, ends)),
  );

  /** @param {{ name: string }} method */
  const likelihood = ({ name }) => LIKELY.findLastIndex((words) => words.test(name));
  const functions = functionsIn(statements).sort((a, b) => likelihood(b) - likelihood(a));
  const guessed = functions.flatMap(({ name, callee, parameters, forms }) => [
    ...[...countings, names].flatMap((ends) =>
      forms(ends).map((call) => ({
        format: "odin",
        call,
        isNamed: callee === "knightMoves" && shown.length === 0,
      })),
    ),
    ...functionFor(callee, name, parameters),
  ]);
  const all = [...shown.map((call) => ({ format: "odin", call, isNamed: true })), ...guessed];
  const distinct = all.filter(
    ({ call }, place) => place < 10 * MOST_CALLS && all.findIndex((other) => other.call === call) === place,
  );
  return distinct.sort((a, b) => Number(b.isNamed) - Number(a.isNamed)).slice(0, MOST_CALLS);
}

/**
 * The calls in a node that are made with two squares written out, the innermost of each first.
 * @param {AnyNode} root
 * @param {Set<string>} known
 */
export function demonstrationsIn(root, known) {
  const calls = nodesIn(root).filter(
    (node) => node.type === "CallExpression" || node.type === "NewExpression",
  );
  return calls
    .filter((node) => node.end - node.start < 200)
    .sort((a, b) => a.end - b.end)
    .flatMap((node) => {
      const literals = nodesIn(node).filter((inner) => inner.type === "Literal");
      const numbers = literals.filter(({ value }) => typeof value === "number");
      const squares = literals.filter(({ value }) => /^[a-h][1-8]$/i.test(String(value)));
      const ends = numbers.length === 4 ? numbers : squares.length === 2 ? squares : null;
      return ends && namesIn(node).every((name) => known.has(name)) ? [{ node, literals: ends }] : [];
    });
}

/**
 * A demonstration as a call for any case.
 * @param {string} code
 * @param {ReturnType<typeof demonstrationsIn>[number]} demonstration
 * @param {Ends} ends
 */
export function withVariables(code, { node, literals }, ends) {
  const values = literals.length === 2 ? ends : ends.flatMap((end) => [`${end}[0]`, `${end}[1]`]);
  let [text, at] = ["", node.start];
  for (const [i, { start, end, value }] of literals.entries()) {
    text += code.slice(at, start) + values[i] + (/^[A-H]/.test(String(value)) ? ".toUpperCase()" : "");
    at = end;
  }
  return (text + code.slice(at, node.end))
    .replace(/\s+/g, " ")
    .replace(/\[ ?(\w+)\[0\], ?\1\[1\] ?\]/g, "$1");
}

/** Each function and method, with the forms of call that would give it two squares. @param {Statement[]} statements */
function functionsIn(statements) {
  const declared = statements
    .flatMap((one) => [...one.declared])
    .flatMap(([name, value]) => (value ? [{ name, value }] : []));
  const everywhere = statements.flatMap(({ node }) => nodesIn(node));
  const parametersOf = new Map(
    everywhere.flatMap(functionNamedBy).map(({ name, parameters }) => [name, parameters]),
  );

  return declared.flatMap(({ name, value }) => {
    const isClass = value.type.startsWith("Class");
    const instances = declared.filter((other) => isMadeBy(other.value, name)).map((other) => other.name);
    const methods = [
      ...methodsIn(value, parametersOf),
      ...everywhere.filter((node) => isPrototypeMethod(node, name)).flatMap(functionNamedBy),
    ];
    const maker =
      isClass || (isFunction(value) && value.type !== "ArrowFunctionExpression" && /^[A-Z]/.test(name))
        ? `new ${name}`
        : name;
    const canMake = isClass || isFunction(value);
    const taken = isFunction(value)
      ? countParameters(value)
      : (methods.find((one) => one.name === "constructor")?.parameters ?? 0);

    const ofMethods = methods
      .filter((one) => one.name !== "constructor")
      .flatMap((method) => {
        if (method.isStatic || !canMake) return [callable(`${name}.${method.name}`, method)];
        // The constructor may be what takes the start, or both ends.
        /** @param {Ends} ends */
        const forms = ([start, end]) =>
          taken === 2 && method.parameters === 0
            ? [`${maker}(${start}, ${end}).${method.name}()`]
            : taken >= 1 && method.parameters === 1
              ? [`${maker}(${start}).${method.name}(${end})`]
              : [];
        const receivers = [
          ...instances,
          `${maker}()`,
          ...(taken === 1 && method.parameters > 1 ? [`${maker}(8)`] : []),
        ];
        const plain = receivers.map((receiver) => callable(`${receiver}.${method.name}`, method));
        return [...plain, { ...method, callee: `${maker}().${method.name}`, forms }];
      });
    return isFunction(value) ? [callable(name, { name, parameters: taken }), ...ofMethods] : ofMethods;
  });
}

/** @param {string} callee @param {Method} method */
function callable(callee, { name, parameters }) {
  /** @param {Ends} ends */
  function forms([start, end]) {
    if (parameters === 4 && start !== ENDS.names[0]) return [`${callee}(...${start}, ...${end})`];
    return parameters === 2 || parameters === 3 || name === "knightMoves"
      ? [`${callee}(${start}, ${end})`]
      : [];
  }
  return { name, callee, parameters, forms };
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

/** The function that a node gives a name to, if it does. @param {AnyNode} node @returns {Method[]} */
function functionNamedBy(node) {
  const [name, value] =
    node.type === "FunctionDeclaration"
      ? [node.id, node]
      : node.type === "VariableDeclarator"
        ? [node.id, node.init]
        : node.type === "AssignmentExpression"
          ? [node.left, node.right]
          : "key" in node
            ? [node.key, node.value]
            : [];
  if (!name || !nameOf(name) || !isFunction(value)) return [];
  return [
    { name: nameOf(name), parameters: countParameters(value), isStatic: "static" in node && node.static },
  ];
}

/** Beyond the first two, a parameter with a default does not count. @param {FunctionNode} node */
function countParameters({ params }) {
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
