// Keeps the address and the history in step with the state, both ways.

import { openLink } from "./state/state.js";

/** @import { Store } from "./state/store.js" */

/** Some browsers refuse a longer address. */
export const LONGEST_LINK = 1_000_000;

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
  /** The address as it was last read or written. */
  let known = "";

  function read() {
    if (location.href === known) return;
    known = location.href;
    store.update(openLink, location.hash);
  }

  /** An address that the user has just edited is never written over. @param {string | null} link */
  function isDue(link) {
    return (
      link !== null && link.length <= LONGEST_LINK && location.href === known && addressOf(link) !== known
    );
  }

  /** @param {"pushState" | "replaceState"} how @param {string | null} link */
  function write(how, link) {
    if (!isDue(link)) return;
    try {
      history[how](null, "", addressOf(link ?? ""));
    } catch {
      // Some frames may not write their address. Copy link still works there.
    }
    known = location.href;
  }

  function catchUp() {
    if (credit === 0 || !isDue(store.state.address)) return;
    credit -= 1;
    if (credit === BURST - 1) setTimeout(refill, INTERVAL);
    write("replaceState", store.state.address);
  }

  function refill() {
    credit += 1;
    if (credit < BURST) setTimeout(refill, INTERVAL);
    catchUp();
  }

  store.onChange((state, before) => {
    if (state.entries !== before.entries) {
      write("replaceState", before.address);
      write("pushState", state.address);
    }
    catchUp();
  });
  addEventListener("hashchange", read);
  read();
}
