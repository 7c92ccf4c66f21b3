// Pictures that the browser decodes: JPEG, GIF, BMP, WebP and SVG.

import { Fault } from "../fault";
import type { Bytes } from "../protocol";

/** A canvas can be no larger in every browser. */
const MOST_PIXELS = 1 << 26;
/** A drawing has no pixels of its own, and its thin lines need a few each. */
const DRAWING_SIDE = 2000;

/** The pixels, or nothing if this is no picture. In an image, an SVG runs and fetches nothing. */
export async function pixelsOf(bytes: Bytes): Promise<ImageData | undefined> {
  const isDrawing = /<svg[\s>]/.test(new TextDecoder().decode(bytes.subarray(0, 4096)));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: isDrawing ? "image/svg+xml" : "" }));
  try {
    await image.decode();
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const [across, down] = [image.naturalWidth || DRAWING_SIDE, image.naturalHeight || DRAWING_SIDE];
  const scale = isDrawing ? Math.ceil(DRAWING_SIDE / Math.max(across, down)) : 1;
  const [width, height] = [across * scale, down * scale];
  const context =
    width * height <= MOST_PIXELS && new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Fault({ message: `a picture of ${width}x${height} is too large` });
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
