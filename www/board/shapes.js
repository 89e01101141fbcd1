// The shapes that are drawn over the board. One unit is one square.

/** @import { Scene } from "../pkg/knight_moves.js" */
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
 * How many squares of room each side of the board needs, for the moves that leave it. There is a limit,
 * since the board shrinks to make it.
 * @param {Scene} scene
 */
export function marginsOf({ faulty, practice, width, height }) {
  const points = practice ? (practice.illegalPoint ? [practice.illegalPoint] : []) : faulty;
  /** @param {(point: number[]) => number} beyond */
  const margin = (beyond) =>
    Math.min(
      points.reduce((most, point) => Math.max(most, beyond(point)), 0),
      Math.max(width, height, 4),
    );
  return {
    left: margin(([file]) => -file),
    right: margin(([file]) => file + 1 - width),
    below: margin(([, rank]) => -rank),
    above: margin(([, rank]) => rank + 1 - height),
  };
}

/**
 * The centre of a file and a rank, on the board or in its margins.
 * @param {Scene} scene
 * @param {number[][]} points
 * @returns {Point[]}
 */
export function centres(scene, points) {
  const [{ width, height }, { left, right, below, above }] = [scene, marginsOf(scene)];
  return points.map(([file, rank]) => [
    Math.max(-left, Math.min(width - 1 + right, file)) + 0.5,
    height - Math.max(-below, Math.min(height - 1 + above, rank)) - 0.5,
  ]);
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
  const gap = 0.26;
  const tip = Math.hypot(toX - x, toY - y) - gap;
  const shaft = 0.035 * weight;
  const head = 0.05 + 0.06 * weight;
  const neck = tip - 2 * head;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return shape("path", {
    class: `arrow ${className}`,
    d: `M${gap} ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H${gap}Z`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  });
}

/**
 * A disc with a number or a sign on it.
 * @param {Point} point
 * @param {string} text
 * @param {string} className
 */
export function badge(point, text, className) {
  // Drawn large and scaled down, since browsers round tiny font sizes.
  const attributes = { class: `badge ${className}`, transform: `translate(${point}) scale(0.01)` };
  return shape("g", attributes, shape("circle", { r: text.length < 3 ? 22 : 30 }), shape("text", {}, text));
}

/**
 * A route as an arrow for each move, then a numbered disc for each square. Where the squares show
 * their distances, a ring around each takes the place of its disc.
 * @param {Scene} scene
 * @param {number[]} squares
 * @param {(move: number) => string} [classOf]
 */
export function numberedRoute(scene, squares, classOf = () => "") {
  const points = squares.map((index) => centre(scene, index));
  // On small squares, a route of the usual weight would be a hair.
  const weight = Math.max(1, scene.width / 12, scene.height / 12);
  const arrows = points.slice(1).map((point, i) => arrow(points[i], point, `move ${classOf(i + 1)}`, weight));
  const stops = points.map(([cx, cy], move) => {
    const className = `stop ${classOf(move) || (squares[move] === scene.to ? "last" : "")}`;
    if (scene.farthest !== null || scene.step)
      return shape("circle", { class: `ring ${className}`, cx, cy, r: 0.45, "stroke-width": 0.06 * weight });
    return badge([cx, cy], String(move), className);
  });
  return [...arrows, ...stops];
}
