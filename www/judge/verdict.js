// "Check my program's output": the verdict, and the way from a finding to its case.

import { copyCaseParts } from "../clipboard.js";
import { $, asSentence, button, element, whenChanged } from "../dom.js";
import { change, formatInUse, mark, outcomeOf, showCase } from "../state/judge.js";
import { CANNOT_LOAD, formatButton } from "./answers.js";
import { visitCase } from "./case.js";
import { partOfFact } from "./fact.js";

/** @import { Checked, Finding } from "../pkg/knight_moves.js" */
/** @import { Store } from "../state/store.js" */

const ALL_PAIRS = 64 * 64;

/** @param {Store} store */
export function mountVerdict(store) {
  const draw = whenChanged((/** @type {Checked | string} */ verdict) => {
    const parts =
      typeof verdict === "object" ? partsOf(store, verdict) : verdict ? [element("p", "quiet", verdict)] : [];
    $("#verdict").replaceChildren(...parts);
  });
  store.onDraw(({ judge, worker }) => {
    const outcome = outcomeOf(judge, "check");
    if (judge.yours.text.size > 0 && judge.input.text.size === 0)
      draw("Put your program's input in the box above.");
    else if (outcome) draw(outcome.result ?? asSentence(outcome.error ?? ""));
    else if (worker !== "quick") draw(worker === "failed" ? CANNOT_LOAD : "Working…");
  });
}

/** @param {Store} store @param {Checked} checked */
function partsOf(store, { verdict, format, otherFormats }) {
  const { outcome, headline, findings, facts, advice, wantsFullerTest } = verdict;
  const command = element("code", "", `knight test --format ${format} YOUR-FILE`);
  return [
    element("p", `headline ${outcome === "accepted" ? "good" : "error"}`, headline),
    ...facts.map(partOfFact),
    ...advice.map((line) => element("p", "advice", line)),
    ...otherFormats.map((id) => formatButton(store, id)),
    element("ul", "findings", ...findings.map((finding) => itemOf(finding, () => choose(store, finding)))),
    ...(wantsFullerTest
      ? [element("p", "quiet", "So few cases can hide a bug."), fullerTestButton(store)]
      : []),
    element("p", "quiet", "To run your program on many tests and find its smallest failing input: ", command),
  ];
}

/** @param {Finding} finding @param {() => void} show */
function itemOf({ text, inInput, inOutput, input }, show) {
  if (text.includes("\n"))
    return element("li", "", element("pre", "", text), button("Show it in your output", show));
  if (input === null) return element("li", "", inInput || inOutput ? button(text, show) : text);
  return element("li", "row", button(text, show, "grow"), ...copyCaseParts(input, "Copy it from the input."));
}

/** @param {Store} store @param {Finding} finding */
function choose(store, finding) {
  const { inInput, inOutput } = finding;
  if (inInput) {
    store.update((state) =>
      showCase(mark(state, { line: inInput[0] }, inOutput && { line: inOutput[0] }), inInput, finding),
    );
    visitCase(store);
  } else if (inOutput) {
    store.update(mark, null, { line: inOutput[0], column: inOutput[1] });
    $("#yours").focus({ preventScroll: true });
  }
}

/** @param {Store} store */
function fullerTestButton(store) {
  const cases = formatInUse(store.state.judge).usual_cases;
  const words = cases === ALL_PAIRS ? "Use the full test" : "Use a larger test";
  return button(cases === 1 ? "Make another test" : words, () => {
    store.update(change, { wantsTest: true });
    // This button goes with its verdict.
    $("#make-test").focus();
  });
}
