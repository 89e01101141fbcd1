// Draws the route over the board, and the knight on its way along it.

import { $, whenChanged } from "../dom.js";
import { isPlaying } from "../state/playback.js";
import { indexOf } from "../state/position.js";
import { squares } from "./board.js";
import { arrow, badge, centre, centres, numberedRoute, shape } from "./shapes.js";

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Practice, Scene, Step } from "../pkg/knight_moves.js" */
/** @import { Point } from "./shapes.js" */

const overlay = $("#overlay");
const knight = $("#knight");

/** @param {Store} store */
export function mountOverlay(store) {
  /** @type {Element[]} */
  let moves = [];
  /** @type {Element[]} */
  let stops = [];
  const draw = whenChanged((/** @type {Scene} */ scene) => {
    overlay.setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
    overlay.replaceChildren(...shapesOf(scene));
    [moves, stops] = [".move", ".stop"].map((kind) => [...overlay.querySelectorAll(kind)]);
  });
  let before = store.state;
  store.onDraw((state) => {
    const { scene, preview, playback, drag } = state;
    draw(preview ?? scene);
    const at = scene.practice ? scene.practice.trail.length - 1 : playback.at;
    for (const [move, node] of moves.entries()) node.classList.toggle("ahead", !scene.step && move >= at);
    for (const [move, node] of stops.entries()) node.classList.toggle("covered", !scene.step && move === at);
    // Single steps and moves glide. A knight that is put down, carried or moved by the clock does not.
    const isResting = !isPlaying(playback) && !isPlaying(before.playback) && !drag && !before.drag;
    knight.classList.toggle("gliding", isResting && !scene.step && scene.from === before.scene.from);
    before = state;
    drawKnight(state);
  });
}

/** @param {Scene} scene @returns {Element[]} */
function shapesOf(scene) {
  const { picture, route, practice, allMoves, step } = scene;
  if (picture) return [...trace(scene, practice?.trail ?? route), ...faultyRoute(scene)];
  if (practice) return trail(scene, practice);
  if (step) return search(scene, step);
  const others = allMoves.map(([from, to]) => arrow(centre(scene, from), centre(scene, to), "other", 0.4));
  return [...others, ...faultyRoute(scene), ...numberedRoute(scene, route)];
}

/** @param {Scene} scene */
function faultyRoute(scene) {
  const points = centres(scene, scene.faulty);
  if (scene.picture) return [shape("polyline", { class: "trace faulty", points: points.join(" ") })];
  const stops = points.slice(1, -1);
  return [
    ...stops.flatMap((point) => squareOffBoard(scene, point)),
    ...points.slice(1).map((point, i) => arrow(points[i], point, "faulty")),
    ...stops.map((point, i) => badge(point, String(i + 1), "faulty")),
  ];
}

/** The outline of a square, if it is off the board. @param {Scene} scene @param {Point} centre */
function squareOffBoard({ width, height }, [x, y]) {
  const isOff = x < 0 || y < 0 || x > width || y > height;
  return isOff ? [shape("rect", { class: "off-board", x: x - 0.5, y: y - 0.5, width: 1, height: 1 })] : [];
}

/** The learner's moves, which turn red where they strayed. @param {Scene} scene @param {Practice} practice */
function trail(scene, { trail, strayed, illegalPoint }) {
  const shapes = numberedRoute(scene, trail, (move) => (strayed !== null && move >= strayed ? "stray" : ""));
  if (!illegalPoint) return shapes;
  const [from, [to]] = [centre(scene, trail[trail.length - 1]), centres(scene, [illegalPoint])];
  if (String(from) === String(to)) return shapes;
  return [...squareOffBoard(scene, to), ...shapes, arrow(from, to, "illegal"), badge(to, "✕", "stray")];
}

/** The leaps that a step queued, and the parents that lead back. @param {Scene} scene @param {Step} step */
function search(scene, { current, queued, walk, new: found }) {
  /** @param {number} index */
  const parentOf = (index) => scene.cells[index].visit?.parent ?? null;
  /** @param {number} index @param {string} className @param {number} weight */
  const toParent = (index, className, weight) => {
    const parent = parentOf(index);
    return parent === null ? [] : [arrow(centre(scene, index), centre(scene, parent), className, weight)];
  };
  /** @type {number[]} */
  const chain = [];
  for (let index = current; index !== null; index = parentOf(index)) chain.push(index);
  const isDrawn = [...chain, ...found, ...walk];
  const others = scene.cells.flatMap(({ visit }, index) =>
    scene.parents && visit && visit.place < queued && !isDrawn.includes(index)
      ? toParent(index, "parent faint", 0.25)
      : [],
  );
  return [
    ...others,
    ...chain.flatMap((index) => toParent(index, "parent", 0.5)),
    ...found.map((index) => arrow(centre(scene, chain[0]), centre(scene, index), "new")),
    ...numberedRoute(scene, walk),
  ];
}

/**
 * In a picture, a route is one line between two dots.
 * @param {Scene} scene
 * @param {number[]} route
 */
function trace(scene, route) {
  // A route can have a million squares, and far fewer points look the same.
  const every = Math.ceil(route.length / 10_000);
  const drawn = route.filter((_, move) => move % every === 0 || move === route.length - 1);
  const points = drawn.map((index) => centre(scene, index));
  /** @param {number | null} end @param {string} className */
  const dot = (end, className) =>
    shape("path", { class: `trace dot ${className}`, d: end === null ? "" : `M${centre(scene, end)}h0` });
  return ["halo", ""].flatMap((layer) => [
    shape("polyline", { class: `trace ${layer}`, points: points.join(" ") }),
    dot(scene.from, layer),
    dot(scene.to, layer || "last"),
  ]);
}

/** @param {State} state */
function drawKnight(state) {
  const { scene, playback, isStill, drag } = state;
  const { route, step, practice, from } = scene;
  const move = Math.floor(playback.at);
  const isOnRoute = !step && !practice && route.length > 0;
  const here = isOnRoute
    ? route[move]
    : (step?.current ?? practice?.trail.at(-1) ?? from ?? waitingSquare(state));
  const share = isOnRoute && !isStill ? playback.at - move : 0;
  knight.hidden = here === null;
  knight.classList.toggle("waiting", from === null);
  // The square under the knight moves its number to a corner.
  $("#grid .ridden")?.classList.remove("ridden");
  if (here === null) return;
  if (share === 0) squares[here]?.classList.add("ridden");

  const start = centre(scene, here);
  const [x, y] = drag?.point ?? (share > 0 ? between(start, centre(scene, route[move + 1]), share) : start);
  knight.style.left = `${(100 * x) / scene.width}%`;
  knight.style.top = `${(100 * y) / scene.height}%`;
  knight.style.scale = String(scene.picture ? 1 : 1 + 0.22 * Math.sin(Math.PI * share));
}

/** Until it has a start, the knight follows the pointer, or else stands near the middle. @param {State} state */
function waitingSquare({ scene, hovered, isPainting }) {
  const { width, height, cells } = scene;
  const index = hovered
    ? indexOf(scene, hovered)
    : Math.floor((height - 1) / 2) * width + Math.floor((width - 1) / 2);
  return isPainting || !cells[index] || cells[index].isBlocked ? null : index;
}

/** Where a leap is after a share of its time. @param {Point} from @param {Point} to @param {number} share */
function between([x, y], [toX, toY], share) {
  const eased = (1 - Math.cos(Math.PI * share)) / 2;
  return [x + (toX - x) * eased, y + (toY - y) * eased];
}
