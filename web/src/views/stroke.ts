// The cells, or the thin walls, that a pointer has passed.

import type { Brush, Edit } from "../protocol";
import { cellAt, type Point, type Sketch } from "../sketch";

/** A pointer is seen only now and then, so its way is followed in steps this long, in cells. */
const STEP = 0.2;
/** How near a thin wall, and how far from its ends, a stroke must pass to mean it. */
const NEAR = 0.25;

export class Stroke {
  readonly #cells: number[] = [];
  readonly #sides: [number, string][] = [];
  readonly #isFence: boolean;
  #last: Point;

  constructor(
    private readonly sketch: Sketch,
    private readonly brush: Brush,
    from: Point,
  ) {
    this.#isFence = sketch.thin && brush === "wall";
    this.#last = from;
    this.#pass(from, true);
  }

  get edit(): Edit {
    if (this.#isFence) return { edit: "fence", stroke: this.#sides };
    return { edit: "paint", brush: this.brush, stroke: this.#cells };
  }

  /** Returns whether anything new was passed. */
  extend([x, y]: Point): boolean {
    const [[x0, y0], before] = [this.#last, this.#cells.length + this.#sides.length];
    const steps = Math.ceil(Math.hypot(x - x0, y - y0) / STEP);
    for (let step = 1; step <= steps; step++) {
      this.#pass([x0 + ((x - x0) * step) / steps, y0 + ((y - y0) * step) / steps], false);
    }
    this.#last = [x, y];
    return this.#cells.length + this.#sides.length > before;
  }

  #pass(place: Point, isFirst: boolean): void {
    if (this.#isFence) {
      this.#passWall(place, isFirst);
      return;
    }
    const cell = cellAt(this.sketch, place);
    if (cell !== undefined && cell !== this.#cells.at(-1)) this.#cells.push(cell);
  }

  #passWall([x, y]: Point, isFirst: boolean): void {
    // The outer wall can be touched from outside too.
    const inside = (at: number, end: number): number =>
      at > -NEAR && at < end + NEAR ? Math.min(end - 0.001, Math.max(0, at)) : -1;
    const place: Point = [inside(x, this.sketch.width), inside(y, this.sketch.height)];
    const cell = cellAt(this.sketch, place);
    const [dx, dy] = [(place[0] % 1) - 0.5, (place[1] % 1) - 0.5];
    const [toWall, toEnd] = [Math.abs(dx), Math.abs(dy)]
      .map((it) => 0.5 - it)
      .sort((a, b) => a - b);
    const isAtPost = (toEnd ?? 0) < NEAR;
    if (cell === undefined || isAtPost || (!isFirst && (toWall ?? 0) > NEAR)) return;
    const side = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
    if (String(this.#sides.at(-1)) !== String([cell, side])) this.#sides.push([cell, side]);
  }
}
