// The answer: its count, its sentence, and the route or the learner's moves as text.

import { $, element, grouped, onClick, setChildren, setText, whenChanged } from "../dom.js";

/** @import { Store } from "../state/store.js" */
/** @import { Practice, Scene } from "../pkg/knight_moves.js" */

const routeList = $("#route");

/** @param {Store} store */
export function mountAnswer(store) {
  onClick("#reveal", () => {
    store.update((state) => ({ ...state, revealed: state.scene.question }));
    // The button goes, and the keys are wanted for the player.
    $("#reveal").blur();
  });
  const drawScene = whenChanged((/** @type {Scene} */ scene) => {
    const parts = scene.sentence.map((part, i) => element(i % 2 ? "b" : "span", "", part));
    setChildren($("#answer"), parts);
    $("#intro").hidden = scene.sentence.length > 0;
    // While the learner tries, the route would give the answer away.
    routeList.replaceChildren(...(scene.practice ? [] : itemsOf(scene.listed)));
    $("#trail").replaceChildren(...(scene.practice ? trailOf(scene.practice) : []));
    setText($("#detail"), detailOf(scene));
    setText($("#puzzle-words"), scene.question ?? "");
  });
  store.onDraw(({ scene, preview, playback, revealed }) => {
    drawScene(scene);
    const { route, from, to } = preview ?? scene;
    const isConcealed = scene.question !== null && scene.question !== revealed;
    $("#puzzle").hidden = !isConcealed;
    $("#solution").classList.toggle("concealed", isConcealed);
    $("#answer").ariaLive = isConcealed ? "off" : null;
    const count = isConcealed ? "?" : route.length > 0 ? String(route.length - 1) : "–";
    setText($("#count"), from === null || to === null ? "" : count);
    $("#count").classList.toggle("preview", preview !== null);
    const move = scene.step ? -1 : Math.floor(playback.at);
    for (const [i, item] of [...routeList.children].entries()) {
      item.ariaCurrent = scene.listed[i][0] === move ? "step" : null;
    }
  });
}

/** @param {Scene["listed"]} listed */
function itemsOf(listed) {
  return listed.map(([move, name], i) => {
    const followsGap = i > 0 && move > listed[i - 1][0] + 1;
    return element("li", followsGap ? "after-gap" : "", element("span", "", name));
  });
}

/** @param {Practice} practice */
function trailOf({ listed, strayed, illegal }) {
  const items = itemsOf(illegal ? [...listed, [0, illegal]] : listed);
  /** @param {HTMLElement | undefined} item @param {string} title */
  const mark = (item, title) => item && Object.assign(item, { title }).classList.add("stray");
  mark(items[listed.findIndex(([move]) => move === strayed)], "No shortest route makes this move");
  mark(items[listed.length], "This move is illegal");
  return items;
}

/** @param {Scene} scene */
function detailOf({ listed, route, farthest, reached, to, width, height, blocked, practice }) {
  if (listed.length < route.length && !practice) {
    return `Listed in part: ${listed.length} of the route's ${grouped(route.length)} squares.`;
  }
  if (farthest !== null && to !== null && route.length === 0) {
    const open = grouped(width * height - blocked);
    return `The board shows what can be reached: ${grouped(reached)} of ${open} open squares.`;
  }
  return "";
}
