// A large maze from afar. It is painted once with a pixel for each block, so that to pan or zoom
// is only to copy an image.

import { wordsFor } from "../choices";
import { FENCE, pieceAt, type Sketch, SOLID } from "../sketch";
import { type Inks, pixel } from "./inks";
import { pieceInk, strengthOf } from "./marks";
import type { Pen } from "./pen";
import { legAt, legCount, lightInk, type Sight } from "./sight";

/** Browsers make no canvas that is larger than this, or longer. */
const MOST_PIXELS = 1 << 24;
const SHEET_SIDE = 4096;
/** A longer route is part of the image. */
const MOST_LEGS_TRACED = 20_000;

export class Overview {
  #subject: unknown[] = [];
  #sheets: { x: number; y: number; canvas: HTMLCanvasElement }[] = [];

  /** Returns whether the route has been painted too. */
  paint(pen: Pen, sketch: Sketch, sight: Sight, outside: Uint8Array): boolean {
    const hasRoute = legCount(sight.legs) > MOST_LEGS_TRACED;
    const span = sketch.thin && 4 * sketch.cells.length <= MOST_PIXELS ? 2 : 1;
    const subject = [sketch, sight, pen.inks, outside];
    if (subject.some((it, index) => it !== this.#subject[index])) {
      this.#subject = subject;
      const image = render(sketch, sight, pen.inks, span);
      if (outside.length > 0) blank(image, sketch, outside, span);
      if (hasRoute) trace(image, sight.legs, pixel(pen.inks.route), span);
      this.#cut(image);
    }
    const { left, top, size } = pen.placing;
    const scale = size / span;
    // The line of a thin wall lies on the border between two cells.
    const shift = span === 2 ? scale / 2 : 0;
    pen.context.imageSmoothingEnabled = scale < 2;
    pen.context.imageSmoothingQuality = "medium";
    for (const { x, y, canvas } of this.#sheets) {
      const corner = [left + x * scale - shift, top + y * scale - shift] as const;
      pen.context.drawImage(canvas, ...corner, canvas.width * scale, canvas.height * scale);
    }
    return hasRoute;
  }

  #cut(image: ImageData): void {
    const spare = this.#sheets.splice(0);
    for (let y = 0; y < image.height; y += SHEET_SIDE) {
      for (let x = 0; x < image.width; x += SHEET_SIDE) {
        const canvas = spare.pop()?.canvas ?? document.createElement("canvas");
        canvas.width = Math.min(SHEET_SIDE, image.width - x);
        canvas.height = Math.min(SHEET_SIDE, image.height - y);
        canvas.getContext("2d")?.putImageData(image, -x, -y);
        this.#sheets.push({ x, y, canvas });
      }
    }
  }
}

/** Clears each pixel that touches no cell inside the shape. */
function blank(
  image: ImageData,
  { width, height }: Sketch,
  outside: Uint8Array,
  span: number,
): void {
  const pixels = new Uint32Array(image.data.buffer);
  const isInside = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && !outside[y * width + x];
  const shift = span - 1;
  for (let y = 0; y < image.height; y++) {
    const [top, bottom] = [(y - shift) >> shift, y >> shift];
    for (let x = 0; x < image.width; x++) {
      const [left, right] = [(x - shift) >> shift, x >> shift];
      const isSeen =
        isInside(left, top) ||
        isInside(right, top) ||
        isInside(left, bottom) ||
        isInside(right, bottom);
      if (!isSeen) pixels[y * image.width + x] = 0;
    }
  }
}

function mixed(under: number, over: number, share: number): number {
  const channel = (shift: number): number =>
    (((under >>> shift) & 255) * (1 - share) + ((over >>> shift) & 255) * share) << shift;
  return (channel(0) | channel(8) | channel(16) | channel(24)) >>> 0;
}

function render(sketch: Sketch, { lights }: Sight, inks: Inks, span: number): ImageData {
  const { width, height, cells } = sketch;
  const image = new ImageData(span * width + span - 1, span * height + span - 1);
  const pixels = new Uint32Array(image.data.buffer);
  const floor = pixel(sketch.slides ? inks.ice : inks.floor);
  // At full strength, walls this fine would drown the route.
  const wall = mixed(floor, pixel(inks.wall), 0.6);
  const lit = [floor, ...wordsFor("highlight").map((name) => pixel(lightInk(inks, name)))];
  const tints = new Map(
    sketch.pieces.map((it) => [it, mixed(floor, pixel(pieceInk(inks, it)), strengthOf(it))]),
  );
  const row = image.width;
  if (span === 2) pixels.fill(wall);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const walls = cells[cell] ?? 0;
      const light = lights.length > 0 ? (lights[cell] ?? 0) : 0;
      const piece = light === 0 ? pieceAt(sketch, cell) : undefined;
      const ground = walls & SOLID ? wall : ((piece ? tints.get(piece) : lit[light]) ?? floor);
      const at = (span * y + span - 1) * row + span * x + span - 1;
      pixels[at] = ground;
      if (span === 1) continue;
      if (!(walls & FENCE.up)) pixels[at - row] = ground;
      if (!(walls & FENCE.down)) pixels[at + row] = ground;
      if (!(walls & FENCE.left)) pixels[at - 1] = ground;
      if (!(walls & FENCE.right)) pixels[at + 1] = ground;
    }
  }
  return image;
}

function trace(image: ImageData, legs: Float32Array, ink: number, span: number): void {
  const pixels = new Uint32Array(image.data.buffer);
  const block = (at: number): number => Math.round(span * at) + span - 1;
  for (let index = 0; index < legCount(legs); index++) {
    const [x0, y0, x1, y1, move] = legAt(legs, index);
    const steps = move < 0 ? -1 : span * Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
    for (let step = 0; step <= steps; step++) {
      const x = block(x0 + (Math.sign(x1 - x0) * step) / span);
      const y = block(y0 + (Math.sign(y1 - y0) * step) / span);
      if (x < image.width) pixels[y * image.width + x] = ink;
    }
  }
}
