// Which part of the maze is in view. Lengths are in the page's pixels, and places in cells.

import type { Point } from "../sketch";

const MARGIN = 12;
const LARGEST_FITTED_CELL = 120;
const LARGEST_CELL = 180;

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export class Camera {
  #view: Point = [1, 1];
  /** The room to the left of the view and above it, which is not the maze's. */
  #inset: Point = [0, 0];
  #maze: Point = [1, 1];
  #centre: Point = [0, 0];
  /** 1 while the whole maze is in view. */
  #zoom = 1;

  /** The side of a cell. */
  get size(): number {
    const fit = (axis: 0 | 1): number =>
      Math.max(1, this.#view[axis] - 2 * MARGIN) / this.#maze[axis];
    return this.#zoom * Math.min(fit(0), fit(1), LARGEST_FITTED_CELL);
  }

  /** Where the maze's top left corner is. */
  get corner(): Point {
    const corner = (axis: 0 | 1): number => this.#middle[axis] - this.#centre[axis] * this.size;
    return [corner(0), corner(1)];
  }

  get isFitted(): boolean {
    return this.#zoom === 1;
  }

  /** `room` is what must stay free to the left of the maze and above it. */
  frame(canvas: Point, maze: Point, room: Point): void {
    if (maze.some((cells, axis) => cells !== this.#maze[axis])) this.#zoom = 1;
    const [left, top] = [Math.max(0, room[0] - MARGIN), Math.max(0, room[1] - MARGIN)];
    [this.#inset, this.#view, this.#maze] = [
      [left, top],
      [canvas[0] - left, canvas[1] - top],
      maze,
    ];
    this.pan([0, 0]);
  }

  placeAt([x, y]: Point): Point {
    const [left, top] = this.corner;
    return [(x - left) / this.size, (y - top) / this.size];
  }

  /** Along an axis on which the whole maze is in view, it stays in the middle. */
  pan(by: Point): void {
    for (const axis of [0, 1] as const) {
      const cells = this.#maze[axis];
      const reach = Math.min(cells / 2, (this.#view[axis] / 2 - MARGIN) / this.size);
      this.#centre[axis] = clamp(this.#centre[axis] - by[axis] / this.size, reach, cells - reach);
    }
  }

  get #middle(): Point {
    return [this.#inset[0] + this.#view[0] / 2, this.#inset[1] + this.#view[1] / 2];
  }

  /** What is at `pivot` stays there. */
  zoom(factor: number, pivot = this.#middle): void {
    const [x, y] = this.placeAt(pivot);
    this.#zoom = Math.max(1, this.#zoom * Math.min(factor, LARGEST_CELL / this.size));
    const [left, top] = this.corner;
    this.pan([pivot[0] - left - x * this.size, pivot[1] - top - y * this.size]);
  }

  /** Pans just enough to bring a cell well into view. */
  reveal(cell: Point): void {
    for (const axis of [0, 1] as const) {
      const [middle, slack] = [cell[axis] + 0.5, (0.3 * this.#view[axis]) / this.size];
      this.#centre[axis] = clamp(this.#centre[axis], middle - slack, middle + slack);
    }
    this.pan([0, 0]);
  }
}
