// "Check my program's output": the verdict, and the way from a finding to its case.

import { messageOf } from "../dom.js";
import { released } from "../press.js";
import { Delay, MOMENT } from "../worker/delay.js";
import { JobRunner } from "../worker/job-runner.js";
import { showCase, visitBoard } from "./cases.js";
import { isEmpty } from "./content.js";
import { asSentence, drawNoVerdict, drawVerdict } from "./findings.js";
import { namedFormat } from "./format.js";

/** @import { Store } from "../state/store.js" */
/** @import { Finding } from "../types.js" */
/** @import { Box } from "./box.js" */

/**
 * @param {Store} store
 * @param {{ input: Box, yours: Box }} boxes
 * @param {() => HTMLElement} fullerTest Gives a button that makes one.
 * @returns {() => Promise<void>} Checks the text as it now stands.
 */
export function checker(store, { input, yours }, fullerTest) {
  const runner = new JobRunner("check");
  const busy = new Delay();

  /** @param {Finding} finding */
  async function choose(finding) {
    const { inInput, inOutput } = finding;
    for (const box of [input, yours]) box.unmark();
    if (inInput) {
      input.goTo(inInput.line);
      if (inOutput) yours.goTo(inOutput.line);
      if (await showCase(store, input.content, inInput, finding)) visitBoard();
    } else if (inOutput) {
      await yours.goTo(inOutput.line, inOutput.column);
      yours.area.focus({ preventScroll: true });
    }
  }

  return async () => {
    runner.cancel();
    busy.cancel();
    if (isEmpty(yours.content)) return drawNoVerdict("");
    if (isEmpty(input.content)) return drawNoVerdict("Put your program's input in the box above.");

    busy.restart(MOMENT, () => drawNoVerdict("Working…"));
    const verdict = await runner.run(input.content, namedFormat(), yours.content).catch(messageOf);
    busy.cancel();
    await released();
    if (verdict === null) drawNoVerdict("The input has errors, or no cases. Mend it to get a verdict.");
    else if (typeof verdict === "string") drawNoVerdict(asSentence(verdict));
    else drawVerdict(verdict, choose, fullerTest());
  };
}
