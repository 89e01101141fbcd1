// The answer: its count, its sentence, and the route or the learner's hops as text.

import {
  $,
  allowScrolling,
  element,
  grouped,
  setAttribute,
  setText,
  whenChanged,
  whenKeyChanges,
} from "../dom.js";

/** @import { Store } from "../state/store.js" */
/** @import { Listed, Practice, Scene } from "../types.js" */

const routeList = $("#route");

/** @param {Store} store */
export function mountAnswer(store) {
  const drawSentence = whenKeyChanges((parts) => parts.join(""), writeSentence);
  const drawScene = whenChanged((/** @type {Scene} */ scene) => {
    // The same sentence is left alone, which a screen reader would otherwise read out again.
    drawSentence(scene.sentence);
    $("#intro").hidden = scene.sentence.length > 0;
    // While the learner tries, the route would give the answer away.
    routeList.replaceChildren(...(scene.practice ? [] : itemsOf(scene.listed)));
    $("#trail").replaceChildren(...(scene.practice ? trailOf(scene.practice) : []));
    setText($("#detail"), detailOf(scene));
    allowScrolling($("#words"));
  });
  store.onDraw(({ scene, preview, playback }) => {
    drawScene(scene);
    const { route, from, to } = preview ?? scene;
    const count = route.length > 0 ? String(route.length - 1) : "–";
    setText($("#count"), from === null || to === null ? "" : count);
    $("#count").classList.toggle("preview", preview !== null);
    const move = scene.step ? -1 : Math.floor(playback.at);
    for (const [i, item] of [...routeList.children].entries()) {
      setAttribute(item, "aria-current", scene.listed[i].moves === move ? "step" : null);
    }
  });
}

/** @param {string[]} parts */
function writeSentence(parts) {
  $("#answer").replaceChildren(...parts.map((part, i) => (i % 2 ? element("b", "", part) : part)));
}

/** @param {Listed[]} listed */
function itemsOf(listed) {
  return listed.map(({ name, moves }, i) => {
    const followsGap = i > 0 && moves > listed[i - 1].moves + 1;
    return element("li", followsGap ? "after-gap" : "", element("span", "", name));
  });
}

/** @param {Practice} practice */
function trailOf({ listed, strayed, illegal }) {
  const items = itemsOf(illegal ? [...listed, { name: illegal.name, moves: 0 }] : listed);
  /** @param {HTMLElement | undefined} item @param {string} title */
  const mark = (item, title) => item && Object.assign(item, { title }).classList.add("stray");
  mark(items[listed.findIndex(({ moves }) => moves === strayed)], "No shortest route makes this hop");
  mark(items[listed.length], "This hop is illegal");
  return items;
}

/** @param {Scene} scene */
function detailOf({ listed, route, reach, to, width, height, blocked, practice }) {
  if (listed.length < route.length && !practice) {
    return `Listed in part: ${listed.length} of the route's ${grouped(route.length)} squares.`;
  }
  if (reach && to !== null && route.length === 0) {
    const open = grouped(width * height - blocked);
    return `The board shows what can be reached: ${grouped(reach.reached)} of ${open} open squares.`;
  }
  return "";
}
