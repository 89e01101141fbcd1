// Draws the case that code fails on: its calls or its input, and what came of them.

import { casesOf } from "../../src/judge/drivers/javascript.js";
import { copyCaseParts } from "../clipboard.js";
import { asSentence, block, button, element, grouped } from "../dom.js";
import { notationOf } from "./calls.js";

/** @import { Failure, Finding, Tested } from "../pkg/knight_moves.js" */

const MOST_CALLS = 4;
const MOST_LINES = 12;
const MOST_COLUMNS = 200;

/** @param {Tested} tested @param {Failure} failure @param {() => void} showOnBoard */
export function failureBox({ format, call }, failure, showOnBoard) {
  const { input, isSmallest, finding, shown } = failure;
  const calls = call ? callsMade(format, call, failure) : [];
  const ofOneCase = isSmallest ? "The smallest case that fails" : "A case that fails";
  const title = calls.length > 1 ? "Calls that fail when one follows another" : ofOneCase;
  const copyCase = copyCaseParts(call ? calls.join("\n") : input, "Select it, and copy that.");
  const toBoard = Object.assign(button("Show it on the board", showOnBoard, "soft"), {
    id: "failure-to-board",
  });
  return element(
    "div",
    "failure",
    element("div", "row", element("b", "grow", title), ...copyCase),
    ...(call ? listOf(calls) : [textsOf(failure)]),
    ...(format === "odin" ? pathParts(failure, notationOf(call)) : []),
    finding ? wordsOf(finding) : "",
    shown?.scene ? toBoard : (shown?.caption ?? ""),
  );
}

/** With their values. A run that was cut short got no further than its first unanswered case. @param {string} format @param {string} call @param {Failure} failure */
function callsMade(format, call, { input, output }) {
  const cases = [...casesOf(format, input)].slice(0, output.split("\n").length);
  return cases.map((variables) => withValues(call, variables));
}

/** @param {string[]} calls */
function listOf(calls) {
  const listed = calls.slice(0, MOST_CALLS).map((call) => element("code", "", call));
  const more = calls.length - listed.length;
  return more > 0 ? [...listed, element("p", "", `… and ${grouped(more)} more`)] : listed;
}

/** @param {Failure} failure */
function textsOf({ input, expected, output }) {
  const texts = Object.entries({ Input: input, Expected: expected, "Your output": output });
  const columns = texts.map(([name, text]) =>
    element("div", "", element("p", "quiet", name), block(startOf(text))),
  );
  return element("div", "texts", ...columns);
}

/** A difference in the text takes several lines, and a fixed-width font. @param {Finding} finding */
function wordsOf({ mistake, text }) {
  if (mistake) return element("p", "", asSentence(mistake));
  return text.includes("\n") ? block(text) : element("p", "", text);
}

/** Puts in the values of the variables, but leaves a property or a key of the same name. @param {string} call @param {Record<string, unknown>} variables */
function withValues(call, variables) {
  return call.replace(/(?<![\w$]|[^.]\.)(\w+)\b(?!\s*:)(?:\[([01])\])?/g, (text, name, index) => {
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    return value === undefined ? text : JSON.stringify(index && Array.isArray(value) ? value[index] : value);
  });
}

/** The path as it was read, with the end of its first bad move marked. @param {Failure} failure @param {ReturnType<typeof notationOf>} notation */
function pathParts({ finding }, notation) {
  const squares = finding?.faultyRoute ?? [];
  const bad = finding?.firstBadMove ?? -1;
  const shown = squares
    .slice(0, Math.max(bad + 1, MOST_LINES))
    .flatMap((square, move) => [
      move ? " → " : "",
      element(move === bad ? "mark" : "span", "", `[${square}]`),
    ]);
  const more = shown.length < 2 * squares.length ? " → …" : "";
  const corner = notation === "names" ? "a1" : "[1,1]";
  return [
    ...(squares.length > 0 ? [element("p", "", "Its path: ", element("code", "", ...shown, more))] : []),
    ...(notation === "from 0"
      ? []
      : [element("p", "quiet", `Outside the call, squares count from 0: your ${corner} is [0,0].`)]),
  ];
}

/** @param {string} text */
function startOf(text) {
  const lines = text.trimEnd().split("\n", MOST_LINES + 1);
  const cut = lines.map((line, i) =>
    i === MOST_LINES ? "…" : line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line,
  );
  return cut.join("\n") || "(nothing)";
}
