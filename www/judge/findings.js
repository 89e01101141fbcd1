// Draws what the judge found: the input's problems, and the verdict.

import { copy } from "../clipboard.js";
import { $, element } from "../dom.js";
import { formatButton } from "./format.js";

/** @import { InputError } from "../pkg/knight_moves.js" */
/** @import { Finding, Verdict } from "../types.js" */

/** @param {string} text @param {() => void} action */
export function button(text, action, className = "") {
  return Object.assign(element("button", className, text), { type: "button", onclick: action });
}

/**
 * The same buttons are left alone, so that they are not read out again or taken from under a click.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} items
 */
export function drawButtons(holder, items) {
  if (holder.textContent !== items.map((item) => item.textContent).join("")) holder.replaceChildren(...items);
}

/**
 * The wasm's messages are written to follow a colon.
 * @param {string} message
 */
export function asSentence(message) {
  return `${message[0].toUpperCase()}${message.slice(1)}.`;
}

/**
 * @param {InputError[]} errors
 * @param {string} more What to say after them.
 * @param {(line: number) => void} choose
 */
export function drawProblems(errors, more, choose) {
  const items = errors.map(({ line, message }) =>
    element(
      "li",
      "",
      button(`line ${line}: ${message}`, () => choose(line)),
    ),
  );
  if (more) items.push(element("li", "", more));
  drawButtons($("#problems"), items);
}

/** @param {string} text */
export function drawNoVerdict(text) {
  $("#verdict").replaceChildren(...(text ? [element("p", "quiet", text)] : []));
}

/**
 * @param {Verdict} verdict
 * @param {(finding: Finding) => void} choose
 * @param {HTMLElement} fullerTest A button that makes one.
 */
export function drawVerdict(
  { format, isAccepted, headline, findings, advice, otherFormats, wantsFullerTest },
  choose,
  fullerTest,
) {
  const items = findings.map((finding) => {
    const { text, inInput, inOutput, input } = finding;
    const show = () => choose(finding);
    if (text.includes("\n"))
      return element("li", "", element("pre", "", text), button("Show it in your output", show));
    if (input === null) return element("li", "", inInput || inOutput ? button(text, show) : text);
    const status = Object.assign(element("span", "flash"), { ariaLive: "polite" });
    const copyCase = button(
      "Copy this case",
      () => copy(input, status, "Copy it from the input."),
      "copy-case",
    );
    return element("li", "row", button(text, show, "grow"), copyCase, status);
  });
  const verdict = $("#verdict");
  verdict.replaceChildren(
    element("p", `headline ${isAccepted ? "good" : "error"}`, headline),
    ...advice.map((line) => element("p", "advice", line)),
    ...otherFormats.map(formatButton),
    element("ul", "findings", ...items),
  );
  if (wantsFullerTest) verdict.append(element("p", "quiet", "So few cases can hide a bug."), fullerTest);
  const command = element("code", "", `knight test --format ${format} -- ./a.out`);
  verdict.append(
    element("p", "quiet", "To run your program on many tests and find its smallest failing input: ", command),
  );
}
