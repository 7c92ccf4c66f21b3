// The cells, or the thin walls, that a pointer has passed.

import type { Brush, Edit, Side } from "../protocol";
import { cellAt, HEADINGS, type Point, pieceAt, placeOf, type Sketch } from "../sketch";

/** A pointer is seen only now and then, so its way is followed in steps this long, in cells. */
const STEP = 0.2;
/** How near a thin wall, and how far from its ends, a stroke must pass to mean it. */
const NEAR = 0.25;

const ERASER = "floor";

/** The edit of a brush that works on thin walls, or nothing if this is none. */
export function wallEdit(
  sketch: Sketch,
  brush: Brush,
  cells: number[],
  sides: Side[],
): Edit | undefined {
  if (sketch.thin && brush === "wall") return { edit: "fence", stroke: sides };
  return sketch.thin && brush === ERASER ? { edit: "erase", stroke: cells, sides } : undefined;
}

function cellEdit(brush: Brush, stroke: number[]): Edit {
  return brush === ERASER ? { edit: "erase", stroke, sides: [] } : { edit: "paint", brush, stroke };
}

/** A single press. On a cell that holds nothing, the eraser takes the inner walls around it. */
export function pressOn(sketch: Sketch, brush: Brush, cell: number): Edit {
  if (brush !== ERASER || pieceAt(sketch, cell) || sketch.goals.includes(cell)) {
    return cellEdit(brush, [cell]);
  }
  const [x, y] = placeOf(sketch, cell);
  const inner = Object.entries(HEADINGS).filter(
    ([, [dx, dy]]) => cellAt(sketch, [x + dx, y + dy]) !== undefined,
  );
  return { edit: "erase", stroke: [cell], sides: inner.map(([side]) => [cell, side]) };
}

export class Stroke {
  readonly #cells: number[] = [];
  readonly #sides: Side[] = [];
  #last: Point;

  constructor(
    private readonly sketch: Sketch,
    private readonly brush: Brush,
    from: Point,
  ) {
    this.#last = from;
    this.#pass(from, true);
  }

  get edit(): Edit {
    const { sketch, brush } = this;
    return wallEdit(sketch, brush, this.#cells, this.#sides) ?? cellEdit(brush, this.#cells);
  }

  /** The edit, once it is known that the stroke goes no further. */
  get lastEdit(): Edit {
    const [only, other] = this.#cells;
    const isPress = only !== undefined && other === undefined && this.#sides.length === 0;
    return isPress ? pressOn(this.sketch, this.brush, only) : this.edit;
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
    const { sketch, brush } = this;
    if (sketch.thin && brush === "wall") {
      this.#passWall(place, isFirst);
      return;
    }
    if (sketch.thin && brush === ERASER && this.#passWall(place, false)) return;
    const cell = cellAt(sketch, place);
    if (cell !== undefined && cell !== this.#cells.at(-1)) this.#cells.push(cell);
  }

  /** Returns whether a wall is meant. With `isFirst`, the nearest one is, however far it is. */
  #passWall([x, y]: Point, isFirst: boolean): boolean {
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
    if (cell === undefined || isAtPost || (!isFirst && (toWall ?? 0) > NEAR)) return false;
    const side = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
    if (String(this.#sides.at(-1)) !== String([cell, side])) this.#sides.push([cell, side]);
    return true;
  }
}
