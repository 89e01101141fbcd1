// The switch between the views, and the controls of the route and of the learner's moves.

import { $, grouped, onClick, setOff, setText, whenChanged } from "../dom.js";
import { edit } from "../state/state.js";
import { chooseView, toggle, turnRoute } from "../state/views.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../pkg/knight_moves.js" */

const VIEWS = /** @type {const} */ (["route", "try", "search"]);

/** @param {Store} store */
export function mountViews(store) {
  for (const view of VIEWS) onClick(`#view-${view}`, () => store.update(chooseView, view));
  onClick("#distances", () => store.update(toggle, "distances"));
  onClick("#previous", () => store.update(turnRoute, -1));
  onClick("#next", () => store.update(turnRoute, 1));
  onClick("#show-all", () =>
    store.update((state) => chooseView(state, state.scene.view === "all" ? "route" : "all")),
  );
  onClick("#undo", () => store.update(edit, { undo: "" }));
  const seed = () => String(Math.floor(Math.random() * 2 ** 32));
  onClick("#new-puzzle", () => store.update(edit, { puzzle: seed() }, "always"));

  const draw = whenChanged((/** @type {Scene} */ scene) => {
    drawSwitch(scene);
    drawRoutes(scene);
    drawPractice(scene);
  });
  store.onDraw(({ scene }) => draw(scene));
}

/** @param {Scene} scene */
function drawSwitch({ view, from, to, picture, distances }) {
  const chosen = view === "all" ? "route" : view;
  const isEmpty = chosen === "route" && from === null && to === null;
  document.body.dataset.view = chosen;
  for (const other of VIEWS) $(`#view-${other}`).ariaPressed = String(other === chosen);
  setOff("#view-search", picture !== null);
  // A picture always shows the distances.
  $("#distances").ariaPressed = String(distances || picture !== null);
  setOff("#distances", picture !== null || from === null);
  $("#examples").hidden = !isEmpty;
  $("#player").hidden = isEmpty || chosen === "try";
  $("#routes").hidden = isEmpty || chosen !== "route";
  $("#practice").hidden = chosen !== "try";
  $("#search").hidden = chosen !== "search";
}

/** @param {Scene} scene */
function drawRoutes({ view, routes, routeNumber, routesCapped, picture }) {
  const count = `${routesCapped ? "more than " : ""}${grouped(routes)}`;
  setText($("#route-number"), routes > 0 ? `Route ${grouped(routeNumber)} of ${count}` : "");
  $("#route-number").classList.toggle("long", routes >= 1000);
  setOff("#previous", routes < 2);
  setOff("#next", routes < 2);
  setOff("#show-all", view !== "all" && (routes < 2 || picture !== null));
  $("#show-all").ariaPressed = String(view === "all");
}

/** @param {Scene} scene */
function drawPractice({ practice, picture, ownMoves }) {
  const coach = $("#coach");
  setText(coach, practice?.sentence ?? "Choose a start and an end, then make the moves yourself.");
  coach.className = practice?.isWrong ? "error" : practice?.isOver ? "good" : "";
  setOff("#undo", !practice || (ownMoves === 0 && practice.trail.length < 2));
  setOff("#new-puzzle", picture !== null);
}
