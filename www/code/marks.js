// What a failure adds to the board: the first bad move of a path, or a program's own counts.

import { badge, centres, shape } from "../board/shapes.js";
import { $, whenChanged } from "../dom.js";
import { testerOf } from "./state.js";

/** @import { Failure } from "../pkg/knight_moves.js" */
/** @import { Store } from "../state/store.js" */

/** @param {Store} store */
export function mountMarks(store) {
  const layer = shape("svg", { id: "marks", preserveAspectRatio: "none", "aria-hidden": "true" });
  $("#board").append(layer);
  const draw = whenChanged((/** @type {Failure | null} */ failure) => {
    const scene = failure?.shown?.scene;
    if (scene) layer.setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
    layer.replaceChildren(...(failure ? marksOf(failure) : []));
  });
  store.onDraw((state) => {
    const failure = testerOf(state).latest?.result.tested?.failure;
    draw(failure && failure.shown?.scene === state.scene ? failure : null);
  });
}

/** @param {Failure} failure */
function marksOf({ shown, finding }) {
  if (!shown?.scene || shown.scene.picture) return [];
  const { scene, distances } = shown;
  const counts = centres(
    scene,
    distances.map(({ point }) => point),
  ).map(([x, y], i) => {
    const { text, isWrong } = distances[i];
    const corner = shape("g", { transform: `translate(${x + 0.3} ${y - 0.3}) scale(0.75)` });
    corner.append(badge([0, 0], text, isWrong ? "count wrong" : "count"));
    return corner;
  });
  const bad = finding?.firstBadMove ?? 0;
  const [from, to] = centres(scene, scene.faulty.slice(bad - 1, bad + 1));
  return bad && to ? [badge([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], "✕", "stray")] : counts;
}

/** What to say over the board. @param {Failure} failure */
export function captionOf({ shown, finding }, isPath = false) {
  const hasRed = Boolean(shown?.scene && shown.scene.faulty.length > 1);
  if (isPath && hasRed)
    return `Red is your path${finding?.firstBadMove ? ", and ✕ its first bad move" : ""}. Blue is a shortest one.`;
  if (!shown?.distances.length || shown.scene?.picture) return "Your code fails on this case.";
  return `The corners hold your code's counts. Red ones are wrong.${hasRed ? " The red route is the faulty search's." : ""}`;
}
