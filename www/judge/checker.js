// "Check my program's output": the verdict, and the way from a finding to its case.

import { $, messageOf } from "../dom.js";
import { Delay, MOMENT } from "../worker/delay.js";
import { Lane } from "../worker/lane.js";
import { showCase } from "./cases.js";
import { sizeOf } from "./content.js";
import { asSentence, drawNoVerdict, drawVerdict } from "./findings.js";
import { namedFormat } from "./format.js";

/** @import { Store } from "../state/store.js" */
/** @import { Finding } from "../types.js" */
/** @import { Box } from "./box.js" */

/**
 * @param {Store} store
 * @param {{ input: Box, yours: Box }} boxes
 * @param {() => void} useFullTest
 * @returns {() => Promise<void>} Checks the text as it now stands.
 */
export function checker(store, { input, yours }, useFullTest) {
  const lane = new Lane("check");
  const busy = new Delay();

  /** @param {Finding} finding */
  async function choose({ inInput, inOutput, square }) {
    if (inOutput) yours.select(inOutput.line, inOutput.column);
    if (!inInput) return;
    const isDrawn = await showCase(store, input.content, inInput, square);
    // A case that is too large to draw says so beside the input.
    $(isDrawn ? "#app" : "#case").scrollIntoView({ behavior: store.state.isStill ? "instant" : "smooth" });
  }

  return async () => {
    lane.cancel();
    busy.cancel();
    if (sizeOf(yours.content) === 0) return drawNoVerdict("");
    if (sizeOf(input.content) === 0) return drawNoVerdict("Put your program's input in the box above.");

    busy.restart(MOMENT, () => drawNoVerdict("Working…"));
    const verdict = await lane.run(input.content, namedFormat(), yours.content).catch(messageOf);
    busy.cancel();
    if (verdict === null) drawNoVerdict("The input has errors, listed above. Mend them to get a verdict.");
    else if (typeof verdict === "string") drawNoVerdict(asSentence(verdict));
    else drawVerdict(verdict, choose, useFullTest);
  };
}
