// Draws the picture that stands in for a large board.

import { $ } from "../dom.js";

const canvas = $("#picture", HTMLCanvasElement);

/** @returns {(picture: ImageData | null) => void} */
export function mountPicture() {
  /** @type {ImageData | null} */
  let shown = null;
  new ResizeObserver(() => shown && draw(shown)).observe(canvas);
  return (picture) => {
    shown = picture;
    canvas.hidden = !picture;
    if (picture) draw(picture);
    else canvas.width = 0;
  };
}

/**
 * A browser that shrinks a picture skips pixels, which turns a fine pattern into large false patches.
 * Halving it mixes them all, so it is halved until the browser only has to enlarge it.
 * @param {ImageData} picture
 */
function draw(picture) {
  const [roomX, roomY] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
    Math.max(1, side * devicePixelRatio),
  );
  let source = new OffscreenCanvas(picture.width, picture.height);
  source.getContext("2d")?.putImageData(picture, 0, 0);
  while (source.width > roomX || source.height > roomY) {
    const width = source.width / (source.width > roomX ? 2 : 1);
    const height = source.height / (source.height > roomY ? 2 : 1);
    const half = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
    half.getContext("2d")?.drawImage(source, 0, 0, width, height);
    source = half;
  }
  Object.assign(canvas, { width: source.width, height: source.height });
  canvas.getContext("2d")?.drawImage(source, 0, 0);
}
