// A maze and what is to be seen on it, layer by layer.

import { type Point, placeOf, type Sketch } from "../sketch";
import { paintGround, paintRim, paintStanding } from "./ground";
import { paintAgent, paintFigure } from "./marks";
import type { Overview } from "./overview";
import type { Pen } from "./pen";
import { paintNumbers, paintRoute } from "./route";
import { cut, lightName, type Sight } from "./sight";

/** With more cells than this on the canvas, the overview is painted instead. */
const MOST_CELLS_PAINTED = 20_000;
const FIGURE = 0.38;

export interface Extras {
  overview?: Overview;
  /** How much of the last move is done. */
  glide?: number;
  /** Whether cells are set apart even where they are not ice. */
  seams?: boolean;
}

export function paintPicture(pen: Pen, sketch: Sketch, sight: Sight, extras: Extras = {}): void {
  const { overview, glide = 1, seams = false } = extras;
  const [x0, y0, x1, y1] = pen.visible(sketch.width, sketch.height);
  const legs = glide < 1 ? cut(sight.legs, glide) : sight.legs;
  const track = { legs, isFollowed: sight.agent !== null };
  const isFar = overview !== undefined && (x1 - x0) * (y1 - y0) > MOST_CELLS_PAINTED;
  paintRim(pen, sketch);
  if (!isFar) paintGround(pen, sketch, sight, seams || sketch.slides);
  if (!(isFar && overview.paint(pen, sketch, sight))) paintRoute(pen, sketch, track);
  if (!isFar) paintStanding(pen, sketch, sight);

  // In a huge maze a figure of one cell would never be found, unless there is a crowd of them.
  const radius = Math.max(FIGURE, pen.pixels(overview ? 7 : 0));
  for (const goal of sketch.goals) {
    paintFigure(pen, "goal", placeOf(sketch, goal), sketch.goals.length > 16 ? FIGURE : radius);
  }
  paintFigure(pen, "start", placeOf(sketch, sketch.start), radius);
  if (!isFar) paintNumbers(pen, sketch, track);
  if (sight.agent !== null) {
    const tip: Point = [legs.at(-3) ?? 0, legs.at(-2) ?? 0];
    paintAgent(pen, legs === sight.legs ? placeOf(sketch, sight.agent) : tip, 0.92 * radius);
  }
  if (sight.legend.includes("mistake")) {
    const cell = sight.lights.findIndex((code) => code > 0 && lightName(code) === "mistake");
    const side = Math.max(1, pen.pixels(24));
    pen.block(pen.inks.pen, placeOf(sketch, cell), side, Math.max(0.05, pen.pixels(2)));
  }
}
