// Draws the route over the board, and the knight on its way along it.

import { $, whenChanged } from "../dom.js";
import { isPlaying } from "../state/playback.js";
import { arrow, centre, numberedRoute, shape } from "./shapes.js";

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../types.js" */

const drawing = $("#drawing");
const knight = $("#knight");

/** @param {Store} store */
export function mountOverlay(store) {
  /** @type {Element[]} */
  let arrows = [];
  /** @type {Element[]} */
  let badges = [];
  const draw = whenChanged((/** @type {Scene} */ scene) => {
    $("#overlay").setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
    drawing.replaceChildren(...shapesOf(scene));
    arrows = [...drawing.querySelectorAll(".arrow:not(.other)")];
    badges = [...drawing.querySelectorAll(".badge")];
  });
  let before = store.state;
  store.onDraw((state) => {
    const { scene, playback } = state;
    draw(scene);
    const at = scene.practice ? arrows.length : playback.at;
    for (const [move, node] of arrows.entries()) node.classList.toggle("ahead", move >= at);
    for (const [move, node] of badges.entries()) node.classList.toggle("covered", move === at);
    // Single steps and hops glide. A knight that is put down, or is moved by the clock, does not.
    const isResting = !isPlaying(playback) && !isPlaying(before.playback);
    knight.classList.toggle("gliding", isResting && !scene.step && scene.from === before.scene.from);
    before = state;
    drawKnight(state);
  });
}

/** @param {Scene} scene @returns {Element[]} */
function shapesOf(scene) {
  const { picture, route, practice, leaps, view } = scene;
  if (picture) return trace(scene);
  if (practice) return numberedRoute(scene, practice.trail, practice.isOnCourse ? "" : "stray");
  if (view === "search") return [];
  const others = leaps.map(([from, to]) => arrow(centre(scene, from), centre(scene, to), "other", 0.4));
  return [...others, ...numberedRoute(scene, route)];
}

/**
 * In a picture, the route is one line between two dots.
 * @param {Scene} scene
 */
function trace(scene) {
  const { route, from, to } = scene;
  // A route can have a million squares, and far fewer points look the same.
  const every = Math.ceil(route.length / 20_000);
  const points = Array.from(
    route.filter((_, i) => i % every === 0 || i === route.length - 1),
    (index) => centre(scene, index),
  );
  const dots = [from, to].map((end) => (end === null ? "" : `M${centre(scene, end)}h0`)).join("");
  return ["halo", ""].flatMap((layer) => [
    shape("polyline", { class: `trace ${layer}`, points: points.join(" ") }),
    shape("path", { class: `trace dot ${layer}`, d: dots }),
  ]);
}

/** @param {State} state */
function drawKnight({ scene, playback, isStill }) {
  const { route, step, practice, from } = scene;
  const move = Math.floor(playback.at);
  const isOnRoute = !step && !practice && route.length > 0;
  const here = isOnRoute ? route[move] : (step?.current ?? practice?.trail.at(-1) ?? from);
  knight.hidden = here === null;
  if (here === null) return;

  const share = isOnRoute && !isStill ? playback.at - move : 0;
  const eased = (1 - Math.cos(Math.PI * share)) / 2;
  const [x, y] = centre(scene, here);
  const [nextX, nextY] = share > 0 ? centre(scene, route[move + 1]) : [x, y];
  knight.style.left = `${(100 * (x + (nextX - x) * eased)) / scene.width}%`;
  knight.style.top = `${(100 * (y + (nextY - y) * eased)) / scene.height}%`;
  knight.style.scale = String(scene.picture ? 1 : 1 + 0.22 * Math.sin(Math.PI * share));
}
