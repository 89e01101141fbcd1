// Draws what came of a test: a verdict with its failing case, a question, or the way for a compiled language.

import { $, block, button, element } from "../dom.js";
import { partOfFact } from "../judge/fact.js";
import { failureBox } from "./failure.js";

/** @import { Language } from "../pkg/knight_moves.js" */
/** @import { Page } from "./button.js" */
/** @import { Result } from "./outcome.js" */

/** Each language's name, and for a compiled one, how to run a program and what `knight test` takes. @type {Record<Language, string[]>} */
export const LANGUAGES = {
  javaScript: ["JavaScript"],
  python: ["Python"],
  c: ["C", "gcc -O2 solution.c -lm && ./a.out", "solution.c"],
  cpp: ["C++", "g++ -O2 solution.cpp && ./a.out", "solution.cpp"],
  java: ["Java", "java Main.java", "Main.java"],
  other: ["Another language", "./program", "-- ./program"],
};

/** @param {Result} result @param {Page} page @param {() => void} showOnBoard @returns {HTMLElement[]} */
export function partsOf(result, page, showOnBoard) {
  const { language, tested, syntaxError, question, line, log, notes = [] } = result;
  const remarks = notes.map((note) => element("p", "advice", note));
  const folded = log
    ? [element("details", "", element("summary", "", "What your code logged"), block(log))]
    : [];
  if (question) return [element("p", "advice", `No verdict: ${question}.`), ...remarks, ...folded];
  if (syntaxError) {
    const readAs = language === "python" ? "Python 3" : "plain JavaScript";
    return [
      element("p", "headline error", `Crashed before it began, with SyntaxError on line ${line}.`),
      element("p", "", syntaxError),
      element("p", "quiet", `It was read as ${readAs}. If it is something else, say so under Language.`),
    ];
  }
  if (!tested) return compiledWay(language ?? "other", result.format ?? null, page);
  return [
    element("p", `headline ${tested.failure ? "error" : "good"}`, tested.headline),
    ...remarks,
    ...tested.facts.filter(({ id }) => id !== "grid").map(partOfFact),
    ...(tested.failure ? [failureBox(tested, tested.failure, showOnBoard)] : []),
    ...tested.advice.map((advice) => element("p", "advice", advice)),
    ...tested.facts.filter(({ id }) => id === "grid").map(partOfFact),
    ...folded,
  ];
}

/** @param {Language} language @param {string | null} format @param {Page} page */
function compiledWay(language, format, { store, change, chooseFormat }) {
  const [name, run, subject] = LANGUAGES[language];
  const what = language === "other" ? "This language" : name;
  const intro = element(
    "p",
    "headline",
    `${what} does not run in this page, but its output can be checked here.`,
  );
  const command = (/** @type {string} */ text) => element("code", "command", text);
  const withKnight = element(
    "p",
    "",
    "With the knight command installed, one line runs every test: ",
    command(`knight test ${format ? `--format ${format} ` : ""}${subject}`),
  );
  if (!format)
    return [
      intro,
      element("p", "advice", "Choose your problem under Problem, and press Test again for the steps."),
      withKnight,
    ];
  function makeTest() {
    store.update((state) => change(chooseFormat(state, format), { wantsTest: true }));
    $("#check", HTMLDetailsElement).open = true;
    $("#judge").scrollIntoView();
    $("#make-test").focus({ preventScroll: true });
  }
  const steps = [
    [button("Make a test for it", makeTest, "soft"), ", and press Save test."],
    ["Run your whole program on it: ", command(`${run} < ${format}.in > out.txt`)],
    ["Paste or open ", element("code", "", "out.txt"), " under Your output."],
  ];
  const onWindows = run.endsWith("a.out")
    ? " On Windows, use the Command Prompt, and write a.exe for ./a.out."
    : "";
  return [
    intro,
    element("ol", "", ...steps.map((step) => element("li", "", ...step))),
    withKnight,
    element("p", "quiet", `Put your own file's name in these.${onWindows}`),
  ];
}
