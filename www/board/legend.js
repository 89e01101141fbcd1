// The colours of the squares, and what they mean.

import { $, element } from "../dom.js";

/** @import { Rgb, Scene } from "../types.js" */

/**
 * Distances also show unasked: in a picture, and in place of a route that does not exist.
 * @param {Scene} scene
 */
export function showsDistances({ reach, distances, picture, to, routes, view }) {
  const isStuck = to !== null && routes === 0 && view !== "search";
  return reach !== null && (distances || picture !== null || isStuck);
}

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
export function drawLegend(scene) {
  const { reach, step, picture } = scene;
  /** @param {string} words @param {string} className */
  const key = (words, className, text = "") => element("span", "", element("b", className, text), words);
  const keys = step
    ? [key("Current", "current"), key("In the queue", "queued"), key("Visited", "taken")]
    : [];
  if (step) keys.push(element("span", "", "Thin arrows point to parents"));
  if (reach && showsDistances(scene)) {
    const swatches = reach.legend.map(({ distance, colour }) => {
      const swatch = element("b", "", String(distance));
      shade(swatch, colour);
      return swatch;
    });
    keys.push(element("span", "", ...swatches, "Moves"));
    if (reach.reached < reach.open) keys.push(key("Unreachable", "unreached", picture ? "" : "×"));
    if (reach.blocked > 0) keys.push(key("Blocked", "wall"));
  }
  $("#legend").replaceChildren(...keys);
  $("#legend").hidden = keys.length === 0;
}
