// Draws the squares and their labels.

import { $, element, setText, whenChanged } from "../dom.js";
import { carriedFrom } from "../state/pointer.js";
import { colourOf, drawLegend, shade } from "./legend.js";
import { marginsOf } from "./shapes.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../pkg/knight_moves.js" */

const grid = $("#grid");
const canvas = $("#picture", HTMLCanvasElement);

/**
 * The squares' elements, by index.
 * @type {HTMLElement[]}
 */
export let squares = [];

/** @param {Store} store */
export function mountBoard(store) {
  const build = whenChanged((/** @type {string} */ _size) => buildGrid(store.state.scene));
  const draw = whenChanged((/** @type {Scene} */ scene) => {
    build(`${scene.width}x${scene.height}`);
    for (const [side, margin] of Object.entries(marginsOf(scene)))
      $("#frame").style.setProperty(`--${side}`, String(margin));
    for (const axis of /** @type {const} */ (["files", "ranks"])) {
      $(`#${axis}`).replaceChildren(...scene[axis].map((label) => element("span", "", label)));
    }
    for (const [index, square] of squares.entries()) drawSquare(square, index, scene);
    drawPicture(scene);
    drawLegend(scene);
  });
  store.onDraw(({ scene, isPainting, drag, pending }) => {
    draw(scene);
    grid.classList.toggle("painting", isPainting);
    grid.classList.toggle("dragging", drag !== null);
    $("#board").ariaBusy = pending ? "true" : null;
  });
}

/** @param {Scene} scene */
function buildGrid({ width, height, cells, picture }) {
  const frame = $("#frame");
  frame.style.setProperty("--w", String(width));
  frame.style.setProperty("--h", String(height));
  frame.classList.toggle("picture", picture !== null);
  grid.hidden = picture !== null;

  const focused = squares.find((square) => square === document.activeElement)?.dataset.square;
  squares = cells.map((cell, index) => {
    const square = Object.assign(element("div", "", element("span", "")), { tabIndex: index === 0 ? 0 : -1 });
    square.setAttribute("role", "gridcell");
    square.dataset.square = cell.square;
    return square;
  });
  grid.replaceChildren();
  for (let start = 0; start < squares.length; start += width) {
    const row = element("div", "", ...squares.slice(start, start + width));
    row.setAttribute("role", "row");
    grid.prepend(row);
  }
  squares.find((square) => square.dataset.square === focused)?.focus();
}

/** @param {Scene} scene */
function drawPicture({ picture, farthest }) {
  canvas.hidden = !picture;
  if (!picture) return;
  const bytes = picture.dots.flatMap((dot) => [...colourOf(dot, farthest ?? 0), 255]);
  const image = new ImageData(new Uint8ClampedArray(bytes), picture.width);
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * @param {HTMLElement} square
 * @param {number} index
 * @param {Scene} scene
 */
function drawSquare(square, index, scene) {
  const { width, from, to, step, farthest } = scene;
  const { square: chessName, name, isBlocked, visit } = scene.cells[index];
  const classes = ((index % width) + Math.floor(index / width)) % 2 === 0 ? ["dark"] : [];
  const said = name === chessName ? [name] : [chessName, name];
  /** @param {string} className @param {string} words */
  const note = (className, words) => {
    classes.push(className);
    said.push(words);
  };
  let text = "";
  let colour = null;

  if (isBlocked) note("wall", "blocked");
  if (index === from) note("start", "start");
  if (index === to) note("end", "end");
  if (carriedFrom(scene, index)) classes.push("movable");
  if (scene.jumps.includes(index)) note("jump", "one move away");
  if (step && visit && visit.place < step.queued) {
    if (index === step.current) note("current", "current");
    else if (visit.place < step.taken) note("taken", "visited");
    else note("queued", "in the queue");
    text = String(visit.distance);
  } else if (farthest !== null && !isBlocked) {
    text = visit ? String(visit.distance) : "×";
    // The search has its own colours, so there a distance is only written.
    if (!visit) note(step ? "" : "unreached", "unreachable");
    else if (!step) colour = colourOf(visit.distance, farthest);
  }
  if (visit && text) said.push(`distance ${text}`);
  const move = scene.view === "route" ? scene.route.indexOf(index) : -1;
  if (move > 0) said.push(`move ${move}`);

  square.className = classes.join(" ");
  shade(square, colour);
  setText(square.children[0], text);
  square.setAttribute("aria-label", said.join(", "));
}
