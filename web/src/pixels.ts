// Pictures as the browser decodes them: to show one, and to read an SVG or a kind that the
// libraries do not know.

import { Fault } from "./fault";
import type { Bytes } from "./protocol";

/** A canvas can be no larger in every browser. */
const MOST_PIXELS = 1 << 26;
/** A drawing has no pixels of its own, and its thin lines need a few each. */
const DRAWING_SIDE = 2000;

/** The picture, or nothing if this is none. In an image, an SVG runs and fetches nothing. */
export async function pictureOf(bytes: Bytes): Promise<OffscreenCanvas | undefined> {
  const head = new TextDecoder().decode(bytes.subarray(0, 1 << 16));
  const isDrawing = /^\s*</.test(head) && /<(\w+:)?svg[\s>]/.test(head);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: isDrawing ? "image/svg+xml" : "" }));
  try {
    await image.decode();
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
  // The browser gives the first frame of any animation. The libraries refuse the other kinds.
  if (head.slice(0, 16).includes("ftypavis")) {
    throw new Fault({ message: "this picture is an animation" });
  }
  const [across, down] = [image.naturalWidth || DRAWING_SIDE, image.naturalHeight || DRAWING_SIDE];
  const scale = isDrawing ? Math.ceil(DRAWING_SIDE / Math.max(across, down)) : 1;
  const [width, height] = [across * scale, down * scale];
  const context =
    width * height <= MOST_PIXELS && new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Fault({ message: `a picture of ${width} × ${height} is too large` });
  context.drawImage(image, 0, 0, width, height);
  return context.canvas;
}
