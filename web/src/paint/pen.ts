// Shapes on a canvas, measured in cells.

import type { Point } from "../sketch";
import type { Inks } from "./inks";

/** Where the maze lies on a canvas, in its pixels. */
export interface Placing {
  left: number;
  top: number;
  /** The side of a cell. */
  size: number;
  /** The canvas's pixels for one of the page's. */
  density: number;
}

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly inks: Inks,
    readonly placing: Placing,
  ) {
    context.lineCap = "round";
    context.lineJoin = "round";
    context.textAlign = "center";
  }

  /** So many of the page's pixels, in cells. */
  pixels(count: number): number {
    return (count * this.placing.density) / this.placing.size;
  }

  /** Whether a cell has room for a shape or a number. */
  get hasDetail(): boolean {
    return this.pixels(12) <= 1;
  }

  /** The pixel at which a column begins. Whole pixels keep walls sharp. */
  x(column: number): number {
    return Math.round(this.placing.left + column * this.placing.size);
  }

  y(row: number): number {
    return Math.round(this.placing.top + row * this.placing.size);
  }

  /** The pixel in the middle of a cell, which need not be a whole one. */
  centre([x, y]: Point): Point {
    const { left, top, size } = this.placing;
    return [left + (x + 0.5) * size, top + (y + 0.5) * size];
  }

  /** A pen whose first cell is the top left quarter of this one. */
  inCorner([x, y]: Point): Pen {
    const placing = {
      ...this.placing,
      left: this.x(x),
      top: this.y(y),
      size: 0.42 * this.placing.size,
    };
    return new Pen(this.context, this.inks, placing);
  }

  /** The columns and rows that are on the canvas: from the first, to after the last. */
  visible(width: number, height: number): [x0: number, y0: number, x1: number, y1: number] {
    const { left, top, size } = this.placing;
    const { canvas } = this.context;
    return [
      Math.max(0, Math.floor(-left / size)),
      Math.max(0, Math.floor(-top / size)),
      Math.min(width, Math.ceil((canvas.width - left) / size)),
      Math.min(height, Math.ceil((canvas.height - top) / size)),
    ];
  }

  /** Fills so many cells of a row. */
  run(ink: string, [x, y]: Point, length = 1): void {
    this.context.fillStyle = ink;
    const [left, top] = [this.x(x), this.y(y)];
    this.context.fillRect(left, top, this.x(x + length) - left, this.y(y + 1) - top);
  }

  /** A rounded square. With a `line` width it is only an outline. */
  block(ink: string, at: Point, side: number, line = 0): void {
    const [[x, y], span] = [this.centre(at), side * this.placing.size];
    this.context.beginPath();
    this.context.roundRect(x - span / 2, y - span / 2, span, span, 0.17 * span);
    this.finish(ink, line);
  }

  disc(ink: string, at: Point, radius: number, line = 0): void {
    this.context.beginPath();
    this.context.arc(...this.centre(at), radius * this.placing.size, 0, 2 * Math.PI);
    this.finish(ink, line);
  }

  /** A line through pairs of offsets from a cell's middle. Without a width it is filled. */
  shape(ink: string, [x, y]: Point, line: number, offsets: number[]): void {
    this.context.beginPath();
    for (let at = 0; at < offsets.length; at += 2) {
      this.context.lineTo(...this.centre([x + (offsets[at] ?? 0), y + (offsets[at + 1] ?? 0)]));
    }
    this.finish(ink, line);
  }

  /** Text of this height, or less if it would be wider than `room`. */
  label(ink: string, at: Point, text: string, height: number, room = 0.8): void {
    const size = Math.min(height, (1.5 * room) / text.length) * this.placing.size;
    const [x, y] = this.centre(at);
    this.context.font = `700 ${size.toFixed(1)}px system-ui, sans-serif`;
    this.context.fillStyle = ink;
    this.context.fillText(text, x, y + 0.36 * size);
  }

  /** Strokes the present path, or fills it. */
  finish(ink: string, line: number): void {
    if (line === 0) {
      this.context.fillStyle = ink;
      this.context.fill();
    } else {
      this.context.strokeStyle = ink;
      this.context.lineWidth = Math.max(1, line * this.placing.size);
      this.context.stroke();
    }
  }

  faintly(opacity: number, paint: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha *= opacity;
    paint();
    this.context.globalAlpha = before;
  }
}
