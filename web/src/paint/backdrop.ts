// The picture that a maze was read from, laid so that its cells fall on the maze's.

import type { Lattice } from "../protocol";
import type { Sketch } from "../sketch";
import type { Pen } from "./pen";

export interface Backdrop extends Lattice {
  picture: OffscreenCanvas;
}

export function paintBackdrop(pen: Pen, sketch: Sketch, { picture, first, pitch }: Backdrop): void {
  const { context, placing } = pen;
  const [across, down] = [placing.size / pitch[0], placing.size / pitch[1]];
  const [x, y] = pen.centre([0, 0]);
  // Half of a thin outer wall lies outside the cells.
  const rim = sketch.thin ? Math.min(0.3 * placing.size, 5 * placing.density) : 0;
  const [width, height] = [sketch.width * placing.size, sketch.height * placing.size];
  context.save();
  context.beginPath();
  context.rect(placing.left - rim, placing.top - rim, width + 2 * rim, height + 2 * rim);
  // The reader takes what is transparent for white.
  pen.finish("white", 0);
  context.clip();
  context.imageSmoothingEnabled = across < 3;
  context.imageSmoothingQuality = "medium";
  const corner = [x - first[0] * across, y - first[1] * down] as const;
  context.drawImage(picture, ...corner, picture.width * across, picture.height * down);
  context.restore();
}
