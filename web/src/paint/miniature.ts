// Small pictures, for the tools, the legend and the gallery.

import type { Inks } from "./inks";
import { Pen } from "./pen";

/** Clears a canvas, and gives a pen for so many cells in its middle. */
export function miniature(canvas: HTMLCanvasElement, inks: Inks, columns = 1, rows = 1): Pen {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser gives no canvas");
  context.reset();
  const size = Math.min(canvas.width / (columns + 0.2), canvas.height / (rows + 0.2));
  const [left, top] = [(canvas.width - size * columns) / 2, (canvas.height - size * rows) / 2];
  return new Pen(context, inks, { left, top, size, density: 1 });
}
