// Small pictures, for the tools, the legend and the gallery.

import type { Inks } from "./inks";
import { Pen } from "./pen";

/** Clears a canvas, and gives a pen for so many cells in its middle. */
export function miniature(
  canvas: HTMLCanvasElement,
  inks: Inks,
  columns = 1,
  rows = 1,
  { density = 1, margin = 0 } = {},
): Pen {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser gives no canvas");
  context.reset();
  const fit = (pixels: number, cells: number): number =>
    (pixels - 2 * margin * density) / (cells + 0.2);
  const size = Math.min(fit(canvas.width, columns), fit(canvas.height, rows));
  const [left, top] = [(canvas.width - size * columns) / 2, (canvas.height - size * rows) / 2];
  return new Pen(context, inks, { left, top, size, density });
}
