// A whole maze on a canvas of its own.

import { make } from "../dom";
import type { Sketch } from "../sketch";
import type { Inks } from "./inks";
import { miniature } from "./miniature";
import { Overview } from "./overview";
import { paintPicture } from "./picture";
import { BARE } from "./sight";

/** With fewer pixels than this for a cell, walls are blended and not drawn one by one. */
const LEAST_CELL = 2;

export function thumbnailCanvas(): HTMLCanvasElement {
  return make("canvas", { width: 280, height: 200 });
}

export function paintThumbnail(
  canvas: HTMLCanvasElement,
  inks: Inks,
  sketch: Sketch,
  sight = BARE,
  density = 1,
): void {
  const pen = miniature(canvas, inks, sketch.width, sketch.height, { density, margin: 8 });
  const overview = pen.placing.size < LEAST_CELL ? new Overview() : undefined;
  paintPicture(pen, sketch, sight, { overview, leastFigure: 6 });
}
