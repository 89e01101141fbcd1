// Puts a judge's case on the board, and writes its route beside the text.

import { $, setText } from "../dom.js";
import { openCase } from "../state/state.js";
import { Lane } from "../worker/lane.js";
import { namedFormat } from "./format.js";

/** @import { Store } from "../state/store.js" */
/** @import { Place, Scene } from "../types.js" */
/** @import { Content } from "./content.js" */

const lane = new Lane("caseAt");
const label = $("#case");

/**
 * Says whether there was a case to draw.
 * @param {Store} store
 * @param {Content} input
 * @param {Place} place
 * @param {string | null} [square] An end to choose, where the case is a grid.
 */
export async function showCase(store, input, place, square = null) {
  const { link } = store.state.scene;
  // Input that is refused has its message elsewhere.
  const found = await lane.run(input, namedFormat(), place, square).catch(() => null);
  setText(label, found ? `Line ${found.line}: ${found.caption ?? routeOf(found.scene)}` : "");
  const scene = found?.scene;
  const userTookBoard = store.state.ownsAddress && store.state.scene.link !== link;
  if (!scene || userTookBoard) return false;
  store.update((state) => openCase(state, scene, found.caption));
  return true;
}

export function forgetCase() {
  lane.cancel();
  setText(label, "");
}

/** @param {Scene | null} scene */
function routeOf(scene) {
  const names = scene?.listed.map(({ name }) => name) ?? [];
  if (names.length > 12) names.splice(5, names.length - 10, "…");
  return names.join(" ") || scene?.sentence;
}
