// The colours of the squares, and what they mean. The legend names only what is on the board.

import { $, element, grouped } from "../dom.js";

/** @import { Scene } from "../pkg/knight_moves.js" */

/**
 * It darkens steadily, so it reads the same with any colour vision. It has no blue, green or red, which
 * stand for the route, the end and a mistake.
 */
const SCALE = [
  [255, 241, 184],
  [240, 184, 214],
  [176, 126, 214],
  [92, 48, 148],
];
const MOST_SWATCHES = 8;
/** A picture's dots that are no distance. */
const [UNREACHED, BLOCKED] = [-1, -2];

/** The red, green and blue of a dot, or of a distance. @param {number} distance @param {number} farthest */
export function colourOf(distance, farthest) {
  // These two match their swatches in board.css.
  if (distance === UNREACHED) return [221, 217, 210];
  if (distance === BLOCKED) return [28, 25, 23];
  const place = (distance / Math.max(1, farthest)) * (SCALE.length - 1);
  const [near, far] = [SCALE[Math.floor(place)], SCALE[Math.ceil(place)]];
  return near.map((value, i) => Math.round(value + (far[i] - value) * (place % 1)));
}

/**
 * Fills an element, and picks whichever of black and white text stands out more.
 * @param {HTMLElement} node
 * @param {number[] | null} colour
 */
export function shade(node, colour) {
  node.style.setProperty("--fill", colour && `rgb(${colour})`);
  if (!colour) return;
  const [r, g, b] = colour.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  node.classList.add("shaded");
  node.classList.toggle("on-dark", 0.2126 * r + 0.7152 * g + 0.0722 * b < 0.179);
}

/** @param {Scene} scene */
export function drawLegend({ farthest, reached, step, picture, blocked, width, height }) {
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
  } else if (farthest !== null) {
    const length = Math.min(MOST_SWATCHES, farthest + 1);
    const swatches = Array.from({ length }, (_, i) => {
      const swatch = element("b", "scale");
      shade(swatch, colourOf(i, length - 1));
      return swatch;
    });
    const range = farthest > 0 ? `0 to ${grouped(farthest)} moves` : "0 moves";
    keys.push(element("span", "", ...swatches, range));
    if (picture?.dots.includes(UNREACHED) ?? reached + blocked < width * height)
      add("Unreachable", "unreached", picture ? "" : "×");
  }
  if (picture?.dots.includes(BLOCKED) ?? (blocked > 0 && !step)) add("Blocked", "wall");
  $("#legend").replaceChildren(...keys);
}
