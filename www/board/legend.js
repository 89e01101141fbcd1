// The colours of the squares, and what they mean. The legend names only what is on the board.

import { $, element, grouped } from "../dom.js";

/** @import { Rgb, Scene } from "../pkg/knight_moves.js" */

/**
 * Fills an element, and picks whichever of black and white text stands out more.
 * @param {HTMLElement} node
 * @param {Rgb | null} colour
 */
export function shade(node, colour) {
  node.style.setProperty("--fill", colour && `rgb(${colour})`);
  if (!colour) return;
  const [r, g, b] = colour.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  node.classList.add("shaded");
  node.classList.toggle("on-dark", 0.2126 * r + 0.7152 * g + 0.0722 * b < 0.179);
}

/** @param {Scene} scene */
export function drawLegend({ reach, step, picture, blocked, width, height }) {
  /** @type {HTMLElement[]} */
  const keys = [];
  /** @param {string} words @param {string} className */
  const add = (words, className, sign = "") =>
    keys.push(element("span", "", element("b", className, sign), words));
  if (step) {
    if (step.current !== null) add("Current", "current");
    if (step.queued > step.taken) add("In the queue", "queued");
    if (step.taken > Number(step.current !== null)) add("Visited", "taken");
    if (step.taken > 1 && step.current !== null) add(step.walk.length > 1 ? "Route" : "Parent", "line", "→");
  } else if (reach) {
    const swatches = reach.colours.map((colour) => {
      const swatch = element("b", "scale");
      shade(swatch, colour);
      return swatch;
    });
    const range = reach.farthest > 0 ? `0 to ${grouped(reach.farthest)} moves` : "0 moves";
    keys.push(element("span", "", ...swatches, range));
    if (picture?.showsUnreached ?? reach.reached + blocked < width * height)
      add("Unreachable", "unreached", picture ? "" : "×");
  }
  if (picture?.showsBlocked ?? (blocked > 0 && !step)) add("Blocked", "wall");
  $("#legend").replaceChildren(...keys);
}
