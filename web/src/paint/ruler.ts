// The numbers of the rows and columns. They stay in view while the maze is panned.

import type { Point, Sketch } from "../sketch";
import type { Pen } from "./pen";

/** In the page's pixels. */
const [LETTERING, DIGIT, GAP] = [11, 7, 7];

/** The room that the numbers need to the left of the maze and above it. */
export function rulerRoom({ height }: Sketch): Point {
  return [DIGIT * String(height).length + GAP + 2, LETTERING + GAP + 2];
}

/** Every so many cells get a number: 1, 2, 5, 10, 20 and so on. */
function stride(cells: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, cells)));
  return power * ([1, 2, 5].find((it) => it * power >= cells) ?? 10);
}

export function paintRuler(pen: Pen, sketch: Sketch, first: number): void {
  const { context, placing, inks } = pen;
  const { density } = placing;
  const [x0, y0, x1, y1] = pen.visible(sketch.width, sketch.height);
  const [left = 0, top = 0] = rulerRoom(sketch).map((it) => it * density);
  const [x, y] = [Math.max(left, placing.left), Math.max(top, placing.top)];
  context.save();
  context.fillStyle = inks.paper;
  if (placing.left < left - 1) context.fillRect(0, 0, left - 3 * density, context.canvas.height);
  if (placing.top < top - 1) context.fillRect(0, 0, context.canvas.width, top - 3 * density);
  context.fillStyle = inks.quiet;
  context.font = `${LETTERING * density}px system-ui, sans-serif`;
  const columns = stride(pen.pixels(DIGIT * String(sketch.width).length + 3));
  for (let column = x0; column < x1; column++) {
    const [middle] = pen.centre([column, 0]);
    if ((column + first) % columns === 0 && middle >= x) {
      context.fillText(String(column + first), middle, y - (GAP + 1) * density);
    }
  }
  context.textAlign = "right";
  const rows = stride(pen.pixels(LETTERING + 2));
  for (let row = y0; row < y1; row++) {
    const [, middle] = pen.centre([0, row]);
    if ((row + first) % rows === 0 && middle >= y) {
      context.fillText(String(row + first), x - GAP * density, middle + 0.36 * LETTERING * density);
    }
  }
  context.restore();
}
