// A maze and what is to be seen on it, layer by layer.

import { outsideOf, type Point, placeOf, type Sketch } from "../sketch";
import { type Backdrop, paintBackdrop } from "./backdrop";
import { paintGround, paintLights, paintRim, paintStanding } from "./ground";
import { paintAgent, paintFigure, paintNext } from "./marks";
import type { Overview } from "./overview";
import type { Pen } from "./pen";
import { paintNumbers, paintRoute, trackOf } from "./route";
import { cut, lightName, type Sight } from "./sight";

/** With more cells than this on the canvas, the overview is painted instead. */
const MOST_CELLS_PAINTED = 20_000;
const NOWHERE = new Uint8Array();
const FIGURE = 0.38;

export interface Extras {
  overview?: Overview | undefined;
  /** The picture that the maze was read from, to stand in place of its walls and floor. */
  backdrop?: Backdrop | undefined;
  /** How much of the last move is done. */
  glide?: number;
  /** Whether cells are set apart even where they are not ice. */
  seams?: boolean;
  /** Whether the cells outside the shape of the maze are painted too, to be drawn on. */
  isWhole?: boolean;
  /** The radius in pixels that the start and the goal have at least. */
  leastFigure: number;
}

export function paintPicture(pen: Pen, sketch: Sketch, sight: Sight, extras: Extras): void {
  const { overview, backdrop, glide = 1, seams = false, isWhole = false, leastFigure } = extras;
  const [x0, y0, x1, y1] = pen.visible(sketch.width, sketch.height);
  const legs = glide < 1 ? cut(sight.legs, glide) : sight.legs;
  const track = trackOf(pen, sketch, sight, legs);
  const isFar = overview !== undefined && (x1 - x0) * (y1 - y0) > MOST_CELLS_PAINTED;
  let hasRoute = false;
  if (backdrop) {
    paintBackdrop(pen, sketch, backdrop);
    if (!isFar) pen.faintly(0.5, () => paintLights(pen, sketch, sight));
  } else {
    const outside = isWhole ? NOWHERE : outsideOf(sketch);
    if (outside.length === 0) paintRim(pen, sketch);
    if (isFar) hasRoute = overview.paint(pen, sketch, sight, outside);
    else paintGround(pen, sketch, sight, seams || sketch.slides, outside);
  }
  if (!hasRoute) paintRoute(pen, sketch, track);
  if (!isFar) paintStanding(pen, sketch, sight);

  // In a huge maze a figure of one cell would never be found, unless there is a crowd of them.
  const radius = Math.max(FIGURE, pen.pixels(leastFigure));
  for (const goal of sketch.goals) {
    paintFigure(pen, "goal", placeOf(sketch, goal), sketch.goals.length > 16 ? FIGURE : radius);
  }
  if (sketch.start !== null) paintFigure(pen, "start", placeOf(sketch, sketch.start), radius);
  if (typeof sight.next === "number") {
    paintNext(pen, placeOf(sketch, sight.next), Math.max(1, pen.pixels(14)));
  }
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
