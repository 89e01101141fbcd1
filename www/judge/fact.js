// Draws one fact about a program.

import { element } from "../dom.js";

/** @import { Fact } from "../pkg/knight_moves.js" */

/** A fact's later lines are a grid. @param {Fact} fact */
export function partOfFact({ text }) {
  const [sentence, ...rows] = text.split("\n");
  const words = element("p", "", sentence);
  if (rows.length === 0) return words;
  // A wide grid scrolls, so the keyboard must be able to reach it.
  const grid = Object.assign(element("pre", "", rows.join("\n")), { tabIndex: 0 });
  return element("div", "grid-fact", words, grid);
}
