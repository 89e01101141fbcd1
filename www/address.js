// Keeps the address and the scene in step, both ways.

import { openLink } from "./state/state.js";

/** @import { Store } from "./state/store.js" */

// Browsers refuse a page that writes its address too often. A few writes go at once; after that, as
// when a slider is dragged, one goes in each interval.
const BURST = 12;
const INTERVAL = 350;

/** @param {string} link */
export function addressOf(link) {
  return location.href.split("#")[0] + (link && `#${link}`);
}

/** @param {Store} store */
export function mountAddress(store) {
  let credit = BURST;
  /**
   * The link that was last written, unless the user has edited it since.
   * @type {string | null}
   */
  let written = null;

  function write() {
    const { scene, ownsAddress } = store.state;
    if (!ownsAddress || credit === 0 || scene.link === written) return;
    written = scene.link;
    credit -= 1;
    if (credit === BURST - 1) setTimeout(refill, INTERVAL);
    try {
      history.replaceState(null, "", addressOf(written));
    } catch {
      // A judge's map can block more squares than an address holds. Copy link still has them all.
    }
  }

  function refill() {
    credit += 1;
    if (credit < BURST) setTimeout(refill, INTERVAL);
    follow();
  }

  // An address that the user has just edited must be read before anything is written over it.
  let known = "";
  function follow() {
    if (location.href !== known) {
      written = null;
      store.update((state) => openLink(state, location.hash), "link");
    }
    write();
    known = location.href;
  }

  addEventListener("hashchange", follow);
  store.onDraw(follow);
}
