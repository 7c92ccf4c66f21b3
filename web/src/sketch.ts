// The maze as it is painted, from the bytes of `maze_app::sketch`.

import { outside } from "../generated/maze_web";
import type { Bytes, End, Settings } from "./protocol";

export const SOLID = 1;
export const FENCE = { up: 2, down: 4, left: 8, right: 16 } as const;
const PIECE_SHIFT = 8;

export interface Piece {
  symbol: string | null;
  /** Its kind, or its cost in digits. */
  tile: string;
}

export interface Sketch {
  bytes: Bytes;
  width: number;
  height: number;
  thin: boolean;
  settings: Settings;
  start: number | null;
  goals: number[];
  pieces: Piece[];
  cells: Uint32Array;
  /** Whether the floor is ice. */
  slides: boolean;
  /** The symbols of the items that open a door. */
  keys: string[];
  /** The end that has yet to be placed. */
  lacks: End | null;
}

export function decodeSketch(bytes: Bytes): Sketch {
  const end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const { sketch, looks } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return {
    ...sketch,
    ...looks,
    bytes,
    cells: new Uint32Array(bytes.buffer, bytes.byteOffset + end),
  };
}

const outsides = new WeakMap<Sketch, Uint8Array>();

/** A 1 for each cell outside the shape of the maze, or no cells at all if it has no shape. */
export function outsideOf(sketch: Sketch): Uint8Array {
  const cells = outsides.get(sketch) ?? outside(sketch.bytes);
  outsides.set(sketch, cells);
  return cells;
}

export function titleOf(sketch: Sketch): string {
  return sketch.settings.title || "Untitled maze";
}

export function areEqual(some: ArrayLike<number>, others: ArrayLike<number>): boolean {
  if (some.length !== others.length) return false;
  for (let at = 0; at < some.length; at++) if (some[at] !== others[at]) return false;
  return true;
}

export function has(sketch: Sketch, cell: number, wall: number): boolean {
  return ((sketch.cells[cell] ?? 0) & wall) !== 0;
}

export function pieceAt(sketch: Sketch, cell: number): Piece | undefined {
  const number = (sketch.cells[cell] ?? 0) >>> PIECE_SHIFT;
  return number === 0 ? undefined : sketch.pieces[number - 1];
}

export type Point = [x: number, y: number];

export const HEADINGS: Record<string, Point> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export function placeOf(sketch: Sketch, cell: number): Point {
  return [cell % sketch.width, Math.floor(cell / sketch.width)];
}

export function cellAt(sketch: Sketch, [x, y]: Point): number | undefined {
  const isInside = x >= 0 && y >= 0 && x < sketch.width && y < sketch.height;
  return isInside ? Math.floor(y) * sketch.width + Math.floor(x) : undefined;
}
