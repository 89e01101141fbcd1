// A place between 0 and an end that moves by the clock, so a slow frame never slows it.

/**
 * @typedef {object} Playback
 * @property {number} at
 * @property {number} end
 * @property {number} rate Units a second.
 * @property {number | null} since When `at` was last true, or `null` while paused.
 */

/**
 * @param {Playback} playback
 * @param {number} now
 * @returns {Playback}
 */
export function advance(playback, now) {
  const { at, end, rate, since } = playback;
  if (since === null) return playback;
  const next = Math.min(end, at + (Math.max(0, now - since) * rate) / 1000);
  return { ...playback, at: next, since: next < end ? now : null };
}

/**
 * Pauses at a place.
 * @param {Playback} playback
 * @param {number} at
 * @returns {Playback}
 */
export function seek(playback, at) {
  return { ...playback, at: Math.max(0, Math.min(playback.end, at)), since: null };
}

/**
 * Plays on, or from the top if it is over.
 * @param {Playback} playback
 * @returns {Playback}
 */
export function play(playback) {
  const at = playback.at < playback.end ? playback.at : 0;
  return { ...playback, at, since: performance.now() };
}

/** @param {Playback} playback */
export function isPlaying(playback) {
  return playback.since !== null;
}
