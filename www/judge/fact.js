// Draws one fact about a program.

import { block, element } from "../dom.js";

/** @import { Fact } from "../pkg/knight_moves.js" */

/** A fact's later lines are a grid. @param {Fact} fact */
export function partOfFact({ text }) {
  const [sentence, ...rows] = text.split("\n");
  const words = element("p", "", sentence);
  if (rows.length === 0) return words;
  return element("div", "grid-fact", words, block(rows.join("\n")));
}
