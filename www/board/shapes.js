// The shapes that are drawn over the board. One unit is one square.

/** @import { Scene } from "../types.js" */
/** @typedef {[x: number, y: number]} Point */

/**
 * @param {Scene} scene
 * @param {number} index
 * @returns {Point}
 */
export function centre({ width, height }, index) {
  return [(index % width) + 0.5, height - Math.floor(index / width) - 0.5];
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * A straight arrow that stops short of both centres, to leave room for what stands there.
 * @param {Point} from
 * @param {Point} to
 * @param {string} className
 * @param {number} [weight] 1 for a route's arrow.
 */
export function arrow([x, y], [toX, toY], className, weight = 1) {
  const gap = 0.24;
  const tip = Math.hypot(toX - x, toY - y) - gap;
  const shaft = 0.04 * weight;
  const head = 0.05 + 0.08 * weight;
  const neck = tip - 2 * head;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return shape("path", {
    class: `arrow ${className}`,
    d: `M${gap} ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H${gap}Z`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  });
}

/**
 * A route as an arrow for each move, then a numbered disc for each square.
 * @param {Scene} scene
 * @param {Uint32Array} squares
 * @param {string} [className]
 * @param {number} [first] The number on the first disc.
 */
export function numberedRoute(scene, squares, className = "", first = 0) {
  const points = Array.from(squares, (index) => centre(scene, index));
  const arrows = points.slice(1).map((point, i) => arrow(points[i], point, className));
  const badges = points.map((point, i) =>
    // Drawn large and scaled down, since browsers round tiny font sizes.
    shape(
      "g",
      {
        class: `badge ${squares[i] === scene.to ? "last" : className}`,
        transform: `translate(${point}) scale(0.01)`,
      },
      shape("circle", { r: first + i < 100 ? 22 : 30 }),
      shape("text", {}, String(first + i)),
    ),
  );
  return [...arrows, ...badges];
}
