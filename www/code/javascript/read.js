// Reads pasted JavaScript, and writes the worker that runs it. No policy here allows `eval`, so the code
// and its calls are part of the worker's text.

import { LAYOUTS } from "../../../src/judge/drivers/javascript.js";
import { formatOf } from "../calls.js";
import { callsIn, demonstrationsIn, withVariables } from "./find-calls.js";
import { inOrderOfNeed, unwrapped, usesNameTooSoon, withoutModules } from "./statements.js";
import { parse } from "./syntax.js";

/** @import { Reading } from "../calls.js" */
/** @import { Statement } from "./statements.js" */
/** @typedef {[text: string, firstLine?: number]} Piece Of the worker. It has a line if it is the student's. */

const READS_INPUT =
  /\/dev\/stdin|\bstdin\b.*\bprocess\b|process\.stdin|\bread(File)?Sync\(|createInterface\(/;
const IMPORTS_OWN_FILE = /(from |require\()["']\./;
/** A longer statement may do more than show a call. */
const LONGEST_DEMONSTRATION = 300;
const LINE_END = /\r\n?|[\n\u2028\u2029]/;

/** @param {string} code @param {string | null} typedCall @returns {Reading} */
export function readJavaScript(code, typedCall) {
  const readsInput = READS_INPUT.test(code);
  const { body } = parse(code, { isOneFile: readsInput && !IMPORTS_OWN_FILE.test(code) });
  const { statements, imports } = withoutModules(code, body.flatMap(unwrapped));
  const declared = statements
    .flatMap((one) => [...one.declared.keys()])
    .filter((name) => !name.includes("."));
  const known = new Set([...declared, ...imports.map(({ local }) => local)]);
  const aliases = imports.filter(({ local }) => !declared.includes(local));
  const ordered =
    imports.length > 0 || usesNameTooSoon(statements) ? inOrderOfNeed(statements, aliases) : statements;
  const strictness = body.some(({ type }) => /^(Import|Export)/.test(type)) ? '"use strict";' : "";

  /** @param {string[]} calls */
  function program(calls) {
    /** @type {Piece[]} */
    const pieces = [
      [`self.pasted = { async asProgram() { ${strictness}`],
      ...(readsInput ? withoutModules(code, body).statements.map((one) => pieceOf(one, one.text)) : []),
      [`}, async asLibrary($loader) { ${strictness}`],
      [`$loader.names = { ${declared.map((name) => `get ${name}() { return ${name}; }`)} };`],
      [`$loader.calls = new Map([${calls.map(functionOf)}]);`],
      ...ordered.map((one) => guarded(one, code, known)),
      ["} };"],
      [String(process.env.JAVASCRIPT_WORKER)],
    ];
    const lines = pieces.flatMap(([text, first]) =>
      text.split(LINE_END).map((_, i) => (first ? first + i : 0)),
    );
    const data = {
      lines,
      aliases,
      named: imports.map(({ local }) => local),
    };
    const worker = pieces.map(([text]) => text).join("\n");
    return {
      worker,
      isModule: false,
      data,
      grace: 0,
      lineOf: (/** @type {number} */ line) => lines[line - 1] ?? 0,
    };
  }
  return {
    calls: callsIn(code, statements, known),
    typedCall: typedCall && parseTypedCall(typedCall, known),
    readsInput,
    nameClash: nameClashIn(statements),
    program,
  };
}

/** @param {Statement} statement @param {string} text @returns {Piece} */
function pieceOf({ node }, text) {
  return [`${text};`, node.loc?.start.line];
}

/**
 * A statement that can fail without ending the rest. A demonstration of the call under test is left out,
 * since it might hang, or leave marks behind.
 * @param {Statement} statement
 * @param {string} code
 * @param {Set<string>} known
 */
function guarded(statement, code, known) {
  const { node, text, declared } = statement;
  const [name] = declared.keys();
  if (node.type === "FunctionDeclaration" && node.id) return pieceOf(statement, text);
  const hoisted =
    node.type === "ClassDeclaration" && node.id
      ? `var ${name} = ${text}`
      : text.replace(/^(const|let)\b/, "var");
  const isDefinition = [...declared.values()].some(
    (value) => value && /Function|Class|Object/.test(value.type),
  );
  const isShort = text.length < LONGEST_DEMONSTRATION;
  const shown = isDefinition || !isShort ? [] : demonstrationsIn(node, known);
  const callees = shown.map((one) => code.slice(one.node.start, one.node.end).replace(/\(.*/s, "("));
  return pieceOf(
    statement,
    `if ($loader.wants(${JSON.stringify(callees)}, ${declared.size > 0})) try { ${hoisted}; } catch ($error) { $loader.skip($error); }`,
  );
}

/** An entry of the worker's map of calls. @param {string} call */
function functionOf(call) {
  const variables = Object.keys(LAYOUTS[formatOf(call) ?? "odin"].variables([]));
  return `[${JSON.stringify(call)}, ({ ${variables} }) => (${call}\n)]`;
}

/** The student's own call, with variables for any squares that are written out in it. @param {string} call @param {Set<string>} known */
function parseTypedCall(call, known) {
  const text = `(${call.replace(/;$/, "")}\n)`;
  try {
    const { body } = parse(text);
    if (body.length > 1) throw new Error("it is not one expression");
    const shown = formatOf(call) ? null : demonstrationsIn(body[0], known).at(-1);
    return shown ? withVariables(text, shown) : text.slice(1, -2);
  } catch (error) {
    throw new Error(
      `the text under Call is not a JavaScript call (${/** @type {Error} */ (error).message}). Correct it, or empty that field`,
    );
  }
}

/** Says so if two files give one name different meanings, since they share a scope here. @param {Statement[]} statements */
function nameClashIn(statements) {
  /** @type {Map<string, Statement>} */
  const firsts = new Map();
  for (const one of statements.filter(
    ({ node, text }) => node.type.endsWith("Declaration") && !text.startsWith("var"),
  )) {
    for (const name of one.declared.keys()) {
      const first = firsts.get(name) ?? one;
      firsts.set(name, first);
      if (name.includes(".") || first.text.replace(/\s/g, "") === one.text.replace(/\s/g, "")) continue;
      const [a, b] = [first, one].map(({ node }) => node.loc?.start.line);
      return `lines ${a} and ${b} both declare ${name}, and all that is pasted shares one scope here. Rename one of them`;
    }
  }
  return "";
}
