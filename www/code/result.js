// Draws what came of a test: a verdict with its failing case, a question, or the way for a compiled language.

import { casesOf } from "../../src/judge/drivers/javascript.js";
import { copy } from "../clipboard.js";
import { $, asSentence, button, element, grouped } from "../dom.js";
import { partOfFact } from "../judge/fact.js";
import { notationOf } from "./calls.js";

/** @import { Failure, Language, Tested } from "../pkg/knight_moves.js" */
/** @import { Page } from "./button.js" */
/** @import { Result } from "./trial.js" */

/** Each language's name, and for a compiled one, how to build and to run a program. @type {Record<Language, string[]>} */
export const LANGUAGES = {
  javaScript: ["JavaScript"],
  python: ["Python"],
  c: ["C", "gcc -O2 solution.c -lm && ", "./a.out"],
  cpp: ["C++", "g++ -O2 solution.cpp && ", "./a.out"],
  java: ["Java", "", "java Main.java"],
  other: ["Another language", "", "./program"],
};
const MOST_CALLS = 4;
const MOST_LINES = 12;
const MOST_COLUMNS = 200;

/** @param {Result} result @param {Page} page @param {() => void} showOnBoard @returns {HTMLElement[]} */
export function partsOf(result, page, showOnBoard) {
  const { language, tested, syntaxError, question, line, log } = result;
  const folded = log
    ? [element("details", "", element("summary", "", "What your code logged"), block(log))]
    : [];
  if (question) return [element("p", "advice", `No verdict: ${question}.`), ...folded];
  if (syntaxError) {
    const readAs = language === "python" ? "Python 3" : "JavaScript, which has no type annotations";
    return [
      element("p", "headline error", `Crashed before it began, with SyntaxError on line ${line}.`),
      element("p", "", `${syntaxError}.`),
      element("p", "quiet", `It was read as ${readAs}. If it is something else, say so under Language.`),
    ];
  }
  if (!tested) return compiledWay(language ?? "other", result.format ?? null, page);
  return [
    element("p", `headline ${tested.failure ? "error" : "good"}`, tested.headline),
    ...tested.facts.filter(({ text }) => !text.includes("\n")).map(partOfFact),
    ...(tested.failure ? [failureBox(tested, tested.failure, showOnBoard)] : []),
    ...tested.advice.map((advice) => element("p", "advice", advice)),
    ...tested.facts.filter(({ text }) => text.includes("\n")).map(partOfFact),
    ...folded,
  ];
}

/** It may scroll, so the keyboard must be able to reach it. @param {string} text */
function block(text) {
  return Object.assign(element("pre", "", text), { tabIndex: 0 });
}

/** @param {Tested} tested @param {Failure} failure @param {() => void} showOnBoard */
function failureBox({ format, call }, failure, showOnBoard) {
  const { input, expected, output, isSmallest, finding, shown } = failure;
  const calls = call ? [...casesOf(format, input)].map((variables) => withValues(call, variables)) : [];
  const isOneCase = expected.trimEnd().split("\n").length === 1 || !call;
  const title = !isOneCase
    ? "The calls that fail, one after another"
    : isSmallest
      ? "The smallest case that fails"
      : "A case that fails";
  const status = Object.assign(element("span", "flash"), { ariaLive: "polite" });
  const copyCase = button("Copy this case", () =>
    copy(call ? calls.join("\n") : input, status, "Select it, and copy that."),
  );
  const listed =
    calls.length > MOST_CALLS
      ? [...calls.slice(0, MOST_CALLS), `… and ${grouped(calls.length - MOST_CALLS)} more`]
      : calls;
  const mistake = finding?.mistake && asSentence(finding.mistake);
  const texts = Object.entries({ Input: input, Expected: expected, "Your output": output });
  return element(
    "div",
    "failure",
    element("div", "row", element("b", "grow", title), copyCase, status),
    ...listed.map((line) => element("code", "", line)),
    ...(format === "odin" ? pathParts(failure, notationOf(call)) : []),
    ...(call
      ? []
      : [
          element(
            "div",
            "texts",
            ...texts.map(([name, text]) =>
              element("div", "", element("p", "quiet", name), block(startOf(text))),
            ),
          ),
        ]),
    ...(mistake
      ? [element("p", "", mistake)]
      : finding
        ? [finding.text.includes("\n") ? block(finding.text) : element("p", "", finding.text)]
        : []),
    shown?.scene
      ? Object.assign(button("Show it on the board", showOnBoard, "soft"), { id: "failure-to-board" })
      : (shown?.caption ?? ""),
  );
}

/** @param {string} call @param {Record<string, unknown>} variables */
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

/** @param {Language} language @param {string | null} format @param {Page} page */
function compiledWay(language, format, { store, change, chooseFormat }) {
  const [name, build, run] = LANGUAGES[language];
  const what = language === "other" ? "This language" : name;
  const intro = element(
    "p",
    "headline",
    `${what} does not run in this page, but its output can be checked here.`,
  );
  if (!format)
    return [
      intro,
      element("p", "advice", "Choose your problem under Problem, and press Test again for the steps."),
    ];
  function makeTest() {
    store.update((state) => change(chooseFormat(state, format), { wantsTest: true }));
    $("#check", HTMLDetailsElement).open = true;
    $("#judge").scrollIntoView();
    $("#make-test").focus({ preventScroll: true });
  }
  const code = (/** @type {string} */ text) => element("code", "", text);
  const steps = [
    [button("Make a test for it", makeTest, "soft"), ", and press Save test."],
    ["Run your program on it: ", code(`${build}${run} < ${format}.in > out.txt`)],
    ["Paste or open ", code("out.txt"), " under Your output."],
  ];
  return [
    intro,
    element("ol", "", ...steps.map((step) => element("li", "", ...step))),
    element(
      "p",
      "",
      "With the knight command installed, one line runs every test: ",
      code(`${build}knight test --format ${format} -- ${run}`),
    ),
    element(
      "p",
      "quiet",
      "Put your own file's name in these. Both need a whole program, which reads standard input.",
    ),
  ];
}
