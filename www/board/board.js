// Draws the squares and their labels, or the picture that stands in for a large board.

import { $, element, setText, whenChanged } from "../dom.js";
import { drawLegend, shade, showsDistances } from "./legend.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../types.js" */

const grid = $("#grid");
const canvas = $("#picture", HTMLCanvasElement);

/**
 * The squares' elements, by index.
 * @type {HTMLElement[]}
 */
export let squares = [];

/** @param {Store} store */
export function mountBoard(store) {
  const build = whenChanged(() => buildBoard(store.state.scene));
  const draw = whenChanged((/** @type {Scene} */ scene) => {
    build([scene.width, scene.height, scene.origin].join());
    squares.forEach((square, index) => {
      drawSquare(square, index, scene);
    });
    if (scene.picture) canvas.getContext("2d")?.putImageData(scene.picture, 0, 0);
    drawLegend(scene);
  });
  store.onDraw(({ scene, isPainting }) => {
    draw(scene);
    grid.classList.toggle("painting", isPainting);
  });
}

/** @param {Scene} scene */
function buildBoard({ width, height, files, ranks, cells, picture }) {
  const frame = $("#frame");
  frame.style.setProperty("--w", String(width));
  frame.style.setProperty("--h", String(height));
  frame.classList.toggle("picture", picture !== null);
  /** @param {string[]} all */
  const labels = (all) =>
    all
      .filter((_, i) => !picture || i === 0 || i === all.length - 1)
      .map((text) => element("span", "", text));
  $("#files").replaceChildren(...labels(files));
  $("#ranks").replaceChildren(...labels(ranks));

  Object.assign(canvas, { hidden: !picture, width: picture?.width ?? 0, height: picture?.height ?? 0 });
  grid.hidden = picture !== null;

  const focused = squares.find((square) => square === document.activeElement)?.dataset.square;
  squares = cells.map((cell, index) => {
    const square = Object.assign(element("div", ""), { tabIndex: index === 0 ? 0 : -1 });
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

/**
 * @param {HTMLElement} square
 * @param {number} index
 * @param {Scene} scene
 */
function drawSquare(square, index, scene) {
  const { width, from, to, step } = scene;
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
  if (index === to) note("end goal", "end");
  if (scene.jumps.includes(index) && (scene.practice || !showsDistances(scene)))
    note("jump", "one move away");
  if (step && visit && visit.place < step.queued) {
    if (index === step.current) note("current cornered", "current");
    else if (visit.place < step.taken) note("taken", "visited");
    else note("queued", "in the queue");
    text = String(visit.distance);
  }
  if (showsDistances(scene) && !isBlocked) {
    if (!visit) note("unreached", "unreachable");
    else if (!text) colour = visit.colour;
    text = visit ? String(visit.distance) : "×";
  }
  if (visit && text) said.push(`distance ${text}`);
  const move = scene.view === "route" ? scene.route.indexOf(index) : -1;
  if (move > 0) said.push(`move ${move}`);
  if (!step && visit && (index === from || index === to)) classes.push("cornered");

  square.className = classes.join(" ");
  shade(square, colour);
  setText(square, text);
  square.setAttribute("aria-label", said.join(", "));
}
