// Draws the squares and their labels.

import { $, element, setText, whenChanged, whenKeyChanges } from "../dom.js";
import { carriedFrom } from "../state/pointer.js";
import { drawLegend, shade } from "./legend.js";
import { mountPicture } from "./picture.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../types.js" */

const grid = $("#grid");

/**
 * The squares' elements, by index.
 * @type {HTMLElement[]}
 */
export let squares = [];

/** @param {Store} store */
export function mountBoard(store) {
  const drawPicture = mountPicture();
  const build = whenKeyChanges(({ width, height }) => `${width}x${height}`, buildGrid);
  const draw = whenChanged((/** @type {Scene} */ scene) => {
    build(scene);
    drawLabels(scene);
    squares.forEach((square, index) => {
      drawSquare(square, index, scene);
    });
    drawPicture(scene.picture);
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

/** A picture is labelled only at its ends. @param {Scene} scene */
function drawLabels({ files, ranks, picture }) {
  for (const [selector, all] of Object.entries({ "#files": files, "#ranks": ranks })) {
    const shown = all.filter((_, i) => !picture || i === 0 || i === all.length - 1);
    $(selector).replaceChildren(...shown.map((label) => element("span", "", String(label))));
  }
}

/**
 * @param {HTMLElement} square
 * @param {number} index
 * @param {Scene} scene
 */
function drawSquare(square, index, scene) {
  const { width, from, to, step, reach } = scene;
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
  } else if (reach && !isBlocked) {
    text = visit ? String(visit.distance) : "×";
    // The search has its own colours, so there a distance is only written.
    if (!visit) note(step ? "" : "unreached", "unreachable");
    else if (!step) colour = visit.colour;
  }
  if (visit && text) said.push(`distance ${text}`);
  const move = scene.view === "route" ? scene.route.indexOf(index) : -1;
  if (move > 0) said.push(`move ${move}`);

  square.className = classes.join(" ");
  shade(square, colour);
  setText(square.children[0], text);
  square.setAttribute("aria-label", said.join(", "));
}
