// The cell that keys work on.

import { element } from "../dom";
import { cellAt, has, type Point, pieceAt, placeOf, type Sketch, SOLID } from "../sketch";
import type { Bench } from "./view";

/** The cursor's cell. One that is not on the maze is put on the start. */
export function cursorCell({ stage, studio: { sketch } }: Bench): number {
  const cell = (stage.cursor && cellAt(sketch, stage.cursor)) ?? sketch.start ?? 0;
  stage.cursor = placeOf(sketch, cell);
  return cell;
}

/** Moves the cursor unless the edge is in the way, and returns its cell. */
export function moveCursor(bench: Bench, [dx, dy]: Point = [0, 0]): number {
  const [{ sketch }, here] = [bench.studio, cursorCell(bench)];
  const [x, y] = placeOf(sketch, here);
  const cell = cellAt(sketch, [x + dx, y + dy]) ?? here;
  bench.stage.cursor = placeOf(sketch, cell);
  bench.stage.reveal(cell);
  return cell;
}

/** Tells a screen reader what is on a cell. */
export function describe(sketch: Sketch, cell: number): void {
  const [x, y] = placeOf(sketch, cell);
  const things = [
    cell === sketch.start && "start",
    sketch.goals.includes(cell) && "goal",
    has(sketch, cell, SOLID) && "wall",
    pieceAt(sketch, cell)?.tile,
  ];
  const what = things.filter(Boolean).join(", ") || "floor";
  element("spoken").textContent = `Column ${x + 1}, row ${y + 1}: ${what}`;
}
