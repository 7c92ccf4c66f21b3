// Floor, highlights, walls and tiles, cell by cell. Only what is on the canvas costs anything.

import { FENCE, has, type Point, pieceAt, type Sketch, SOLID } from "../sketch";
import { paintEmblem, paintPiece } from "./marks";
import type { Pen } from "./pen";
import { lightInk, lightName, type Sight } from "./sight";

/** The tiles that stand on the floor. The others are the floor. */
const STANDING = ["gem", "key", "door"];

/** The edge stops the player as a wall does, unless it wraps or is a fall. */
export function paintRim(pen: Pen, sketch: Sketch): void {
  const { context, inks, placing } = pen;
  const [x, y] = [pen.x(0), pen.y(0)];
  const [width, height] = [pen.x(sketch.width) - x, pen.y(sketch.height) - y];
  const { edge } = sketch.settings;
  const isSolid = edge === "wall" && sketch.slides && !sketch.thin;
  const thick = Math.min(5 * placing.density, Math.max(placing.density, placing.size / 12));
  const line = Math.round(edge === "wall" && !isSolid ? placing.density : thick);
  context.beginPath();
  context.roundRect(x - line, y - line, width + 2 * line, height + 2 * line, 1.5 * line);
  context.setLineDash(edge === "wrap" ? [2 * line, 3 * line] : [0, 2 * line]);
  if (edge === "wall") pen.finish(isSolid ? inks.wall : inks.seam, 0);
  else pen.finish(edge === "wrap" ? inks.portal : inks.wall, line / placing.size);
  context.setLineDash([]);
  context.fillStyle = sketch.slides ? inks.ice : inks.floor;
  context.fillRect(x, y, width, height);
}

/** Calls `paint` for each longest run in a row that has one value other than 0. */
function forEachRun(
  pen: Pen,
  { width, height }: Sketch,
  valueAt: (cell: number) => number,
  paint: (x: number, y: number, length: number, value: number) => void,
): void {
  const [x0, y0, x1, y1] = pen.visible(width, height);
  for (let y = y0; y < y1; y++) {
    for (let x = x0, end = x0; x < x1; x = end) {
      const value = valueAt(y * width + x);
      while (end < x1 && valueAt(y * width + end) === value) end++;
      if (value !== 0) paint(x, y, end - x, value);
    }
  }
}

export function paintLights(pen: Pen, sketch: Sketch, { lights }: Sight): void {
  forEachRun(
    pen,
    sketch,
    (cell) => lights[cell] ?? 0,
    (x, y, length, code) => pen.run(lightInk(pen.inks, lightName(code)), [x, y], length),
  );
}

export function paintGround(
  pen: Pen,
  sketch: Sketch,
  sight: Sight,
  hasSeams: boolean,
  outside: Uint8Array,
): void {
  if (outside.length > 0) {
    forEachRun(
      pen,
      sketch,
      (cell) => Number(!outside[cell]),
      (x, y, length) => pen.run(pen.inks.floor, [x, y], length),
    );
  }
  paintLights(pen, sketch, sight);
  if (hasSeams && pen.hasDetail) paintSeams(pen, sketch);
  const hasRocks = sketch.slides && pen.hasDetail;
  forEachRun(
    pen,
    sketch,
    (cell) => Number(has(sketch, cell, SOLID) && !outside[cell]),
    (x, y, length) => {
      if (!hasRocks) pen.run(pen.inks.wall, [x, y], length);
      else for (let at = x; at < x + length; at++) pen.block(pen.inks.wall, [at, y], 0.88);
    },
  );
  forEachVisible(pen, sketch, (cell, at) => {
    const [piece, light] = [pieceAt(sketch, cell), sight.lights[cell] ?? 0];
    if (piece && !STANDING.includes(piece.tile)) paintPiece(pen, piece, at, { isLit: light > 0 });
    if (light === 0 || !pen.hasDetail) return;
    // A tile has the middle of its cell.
    paintEmblem(piece ? pen.inCorner(at) : pen, lightName(light), piece ? [0, 0] : at);
  });
  if (sketch.thin) paintFences(pen, sketch, outside);
}

/** They come after the route, which would cover their letters. */
export function paintStanding(pen: Pen, sketch: Sketch, sight: Sight): void {
  forEachVisible(pen, sketch, (cell, at) => {
    const piece = pieceAt(sketch, cell);
    if (!piece || !STANDING.includes(piece.tile)) return;
    const isGone = sight.taken.includes(cell) || sight.unlocked.includes(piece.symbol ?? "");
    pen.faintly(isGone ? 0.2 : 1, () => paintPiece(pen, piece, at, { keys: sketch.keys }));
  });
}

function forEachVisible(pen: Pen, sketch: Sketch, paint: (cell: number, at: Point) => void): void {
  const [x0, y0, x1, y1] = pen.visible(sketch.width, sketch.height);
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) paint(y * sketch.width + x, [x, y]);
  }
}

function paintSeams(pen: Pen, sketch: Sketch): void {
  const [x0, y0, x1, y1] = pen.visible(sketch.width, sketch.height);
  const { context } = pen;
  const line = Math.max(1, Math.floor(pen.placing.density));
  context.fillStyle = pen.inks.seam;
  // They show only where there is floor.
  context.globalCompositeOperation = "source-atop";
  for (let x = x0 + 1; x < x1; x++)
    context.fillRect(pen.x(x), pen.y(y0), line, pen.y(y1) - pen.y(y0));
  for (let y = y0 + 1; y < y1; y++)
    context.fillRect(pen.x(x0), pen.y(y), pen.x(x1) - pen.x(x0), line);
  context.globalCompositeOperation = "source-over";
}

function paintFences(pen: Pen, sketch: Sketch, outside: Uint8Array): void {
  const [x0, y0, x1, y1] = pen.visible(sketch.width, sketch.height);
  const line = Math.ceil(pen.placing.size / 10);
  const back = Math.floor(line / 2);
  const fence = (x: number, y: number, dx: number, dy: number): void => {
    const [left, top] = [pen.x(x), pen.y(y)];
    const [width, height] = [pen.x(x + dx) - left + line, pen.y(y + dy) - top + line];
    pen.context.fillRect(left - back, top - back, width, height);
  };
  pen.context.fillStyle = pen.inks.wall;
  for (let y = y0; y < y1; y++) {
    for (let x = x0, cell = y * sketch.width + x0; x < x1; x++, cell++) {
      if (outside[cell]) continue;
      // A wall is left to the cell below it or to its right, if that one is painted.
      const [isLowest, isLast] = [
        y === y1 - 1 || outside[cell + sketch.width],
        x === x1 - 1 || outside[cell + 1],
      ];
      if (has(sketch, cell, FENCE.up)) fence(x, y, 1, 0);
      if (has(sketch, cell, FENCE.left)) fence(x, y, 0, 1);
      if (isLowest && has(sketch, cell, FENCE.down)) fence(x, y + 1, 1, 0);
      if (isLast && has(sketch, cell, FENCE.right)) fence(x + 1, y, 0, 1);
    }
  }
}
