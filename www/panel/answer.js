// The panel beside the board: the sentence, the route, and the controls that change the view.

import { addressOf } from "../address.js";
import { $, copy, element, onClick, setAttribute, setChips, setText, whenChanged } from "../dom.js";
import { clear, toggleDistances, toggleView, turnRoute, undoHop } from "../state/state.js";
import { mountPlayer } from "./player.js";

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../types.js" */

const list = $("#route");

/** @param {number} count */
const grouped = (count) => count.toLocaleString("en");

/** @param {Store} store */
export function mountAnswer(store) {
  onClick("#previous", () => store.update((state) => turnRoute(state, -1)));
  onClick("#next", () => store.update((state) => turnRoute(state, 1)));
  onClick("#show-all", () => store.update((state) => toggleView(state, "all")));
  onClick("#try", () => store.update((state) => toggleView(state, "try")));
  onClick("#undo", () => store.update(undoHop));
  onClick("#distances", () => store.update(toggleDistances));
  onClick("#clear", () => store.update(clear));
  onClick("#copy-link", () => {
    store.update((state) => ({ ...state, ownsAddress: true }));
    copy(addressOf(store.state.scene.link), $("#link-copied"), "The link is in the address bar.");
  });
  mountPlayer(store, $("#player"), "move");

  const drawScene = whenChanged((/** @type {Scene} */ scene) => {
    drawRoute(scene);
    drawControls(scene);
  });
  const drawSentence = whenChanged(emphasise);
  store.onDraw((state) => {
    const { scene, playback, error, caption } = state;
    drawScene(scene);
    drawSentence(caption ?? scene.sentence ?? prompt(scene));
    setText($("#hint"), hint(state));
    setText($("#error"), error && error.source !== "editor" ? error.text : "");
    const move = scene.step ? -1 : Math.floor(playback.at);
    scene.listed.forEach(({ moves }, i) => {
      if (list.children[i]) setAttribute(list.children[i], "aria-current", moves === move ? "step" : null);
    });
  });
}

/** @param {State} state */
function hint({ scene, isPainting }) {
  if (isPainting) return "Click or drag to block and unblock squares.";
  if (scene.picture) return "Type the start and the end under “Change the board or the piece”.";
  if (scene.practice?.hasArrived === false) return "Click a marked square to hop there.";
  return "Click a start square, then an end square.";
}

/** @param {Scene} scene */
function prompt({ from, cells, piece }) {
  if (from === null) return "";
  return `The ${piece} is ${cells[from] ? `on ${cells[from].name}` : "down"}. Now choose the end.`;
}

/**
 * Shows the sentence with its squares and its number in bold.
 * @param {string} sentence
 */
function emphasise(sentence) {
  const parts = sentence.split(/(\b[a-z]+\d+|\(\d+, \d+\)|(?<=takes )\d+)/);
  $("#answer").replaceChildren(...parts.map((part, i) => (i % 2 ? element("b", "", part) : part)));
}

/** @param {Scene} scene */
function drawRoute({ listed, route, practice, cells, reach, sentence, view, leaps }) {
  // While the learner tries, the route would give the answer away.
  const items = (practice ? [] : listed).map(({ name, moves }, i) => {
    const followsGap = i > 0 && moves > listed[i - 1].moves + 1;
    return element("li", followsGap ? "after-gap" : "", name);
  });
  setChips(list, items);

  let detail = "";
  if (listed.length < route.length) {
    detail = `Listed in part: ${listed.length} of the route's ${grouped(route.length)} squares.`;
  } else if (sentence && reach && route.length === 0) {
    detail = `The board shows what can be reached: ${grouped(reach.reached)} of ${grouped(reach.open)} open squares.`;
  } else if (view === "all" && leaps.length > 1) {
    detail = `${leaps.length} leaps lie on some shortest route.`;
  }
  setText($("#detail"), detail);

  $("#practice").hidden = view !== "try";
  setText($("#coach"), practice?.sentence ?? "Choose a start and an end, then hop the route yourself.");
  $("#coach").className = practice?.isOnCourse === false ? "error" : practice?.hasArrived ? "good" : "";
  setChips(
    $("#trail"),
    Array.from(practice?.trail ?? [], (index) => element("li", "", cells[index].name)),
  );
  setAttribute($("#undo"), "aria-disabled", !practice || practice.trail.length < 2);
}

/** @param {Scene} scene */
function drawControls({ view, route, routes, routeNumber, routesCapped, distances, picture }) {
  const showsRoute = view === "route" || view === "all";
  $("#player").hidden = !showsRoute || route.length < 2;
  $("#routes").hidden = !showsRoute || routes === 0;
  const count = `${routesCapped ? "more than " : ""}${grouped(routes)}`;
  setText($("#route-number"), routes > 0 ? `Route ${grouped(routeNumber)} of ${count}` : "");
  for (const id of ["#previous", "#next"]) $(id, HTMLButtonElement).disabled = routes < 2;
  const pressed = { "#show-all": view === "all", "#try": view === "try", "#distances": distances };
  for (const [id, isPressed] of Object.entries(pressed)) {
    setAttribute($(id), "aria-pressed", isPressed);
    $(id).hidden = picture !== null;
  }
  $("#watch").hidden = picture !== null;
}
