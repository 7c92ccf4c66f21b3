// The maze on the screen: one pane, or two that share a camera.

import { button, byId, element, prefersStillness } from "../dom";
import type { Backdrop } from "../paint/backdrop";
import { type Inks, readInks } from "../paint/inks";
import { Overview } from "../paint/overview";
import { Pen } from "../paint/pen";
import { type Extras, paintPicture } from "../paint/picture";
import { paintRuler, rulerRoom } from "../paint/ruler";
import { BARE, cellsOfLastMove, type Sight } from "../paint/sight";
import { type Point, placeOf, type Sketch } from "../sketch";
import { Camera } from "./camera";
import { followGestures, type Tool } from "./gestures";
import { Legend } from "./legend";

const ZOOM_STEP = 1.6;
/** About what a pane spends on its margins, numbers and captions, across and down. */
const TRIM: Point = [36, 70];

/** How a view wants the ground painted. */
export type Look = Pick<Extras, "seams" | "isWhole">;

class Pane {
  readonly overview = new Overview();
  sight = BARE;
  glide = { from: 0, until: 0 };

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly caption: HTMLElement,
  ) {}
}

export class Stage {
  readonly camera = new Camera();
  inks: Inks = readInks();
  tool: Tool | undefined;
  look: Look = {};
  /** The cell that keys work on. It shows while they are in use. */
  cursor: Point | undefined;
  /** The cell that a view tells about. */
  pointed: Point | undefined;
  backdrop: Backdrop | undefined;
  readonly #panes = [1, 2].map(
    (number) => new Pane(byId(`canvas-${number}`, HTMLCanvasElement), element(`caption-${number}`)),
  ) as [Pane, Pane];
  #sketch: Sketch;
  readonly #legend = new Legend();
  #firstNumber: number | undefined;
  #isDue = false;

  constructor(sketch: Sketch) {
    this.#sketch = sketch;
    for (const { canvas } of this.#panes) followGestures(canvas, this);
    new ResizeObserver(() => this.#paint()).observe(this.#panes[0].canvas);
    element("panes").onfocus = element("panes").onblur = () => this.redraw();
    button("zoom-in").onclick = () => this.zoom(ZOOM_STEP);
    button("zoom-out").onclick = () => this.zoom(1 / ZOOM_STEP);
    button("zoom-fit").onclick = () => this.zoom(0);
  }

  /** What was seen on the old sketch stays until it is outdated, so that drawing does not flicker. */
  setSketch(sketch: Sketch): void {
    if (sketch.width !== this.#sketch.width || sketch.height !== this.#sketch.height) this.clear();
    this.#sketch = sketch;
    this.#frame();
    this.redraw();
  }

  /** With `glideMs`, the agent travels its last move in at most that time. */
  show(sight: Sight, pane: 0 | 1 = 0, glideMs = 0): void {
    const natural = 70 + 55 * Math.sqrt(cellsOfLastMove(sight.legs));
    const from = performance.now();
    const until = from + (prefersStillness() ? 0 : Math.min(glideMs, natural));
    Object.assign(this.#panes[pane], { sight, glide: { from, until } });
    this.redraw();
  }

  /** Shows more about the same move, without cutting its glide short. */
  amend(sight: Sight): void {
    this.#panes[0].sight = sight;
    this.redraw();
  }

  clear(): void {
    this.show(BARE, 0);
    this.show(BARE, 1);
  }

  /** Numbers the rows and columns, or without a first number leaves them bare. */
  numberFrom(first: number | undefined): void {
    this.#firstNumber = first;
    this.#frame();
    this.redraw();
  }

  /** A field that loses the focus hands in what was typed, and that may resize the maze. */
  focus(): boolean {
    const { width, height } = this.#sketch;
    element("panes").focus({ preventScroll: true });
    return width === this.#sketch.width && height === this.#sketch.height;
  }

  /** Two captions give two panes. */
  caption(...captions: string[]): void {
    element("panes").classList.toggle("split", captions.length === 2);
    for (const [index, pane] of this.#panes.entries()) {
      pane.caption.textContent = captions[index] ?? "";
    }
  }

  recolour(): void {
    this.inks = readInks();
    this.redraw();
  }

  zoom(factor: number): void {
    this.camera.zoom(factor);
    this.redraw();
  }

  reveal(cell: number): void {
    this.camera.reveal(placeOf(this.#sketch, cell));
    this.redraw();
  }

  /** Returns whether the key was one for the camera. */
  key(key: string, heading: Point | undefined): boolean {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0 }[key];
    if (heading) this.camera.pan([-80 * heading[0], -80 * heading[1]]);
    this.zoom(factor ?? 1);
    return factor !== undefined || (heading !== undefined && !this.camera.isFitted);
  }

  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#paint();
    });
  }

  #frame(): void {
    const [panes, { width, height }] = [element("panes"), this.#sketch];
    // Two panes stand one above the other if that makes their cells larger.
    const cell = (across: number, down: number): number =>
      Math.min(
        (panes.clientWidth / across - TRIM[0]) / width,
        (panes.clientHeight / down - TRIM[1]) / height,
      );
    panes.classList.toggle("stacked", cell(1, 2) > cell(2, 1));
    const { clientWidth, clientHeight } = this.#panes[0].canvas;
    const room: Point = this.#firstNumber === undefined ? [0, 0] : rulerRoom(this.#sketch);
    this.camera.frame([clientWidth, clientHeight], [width, height], room);
  }

  #paint(): void {
    this.#frame();
    const shown = this.#panes.filter((pane) => pane.canvas.clientWidth > 0);
    for (const pane of shown) this.#paintPane(pane);
    button("zoom-out").disabled = button("zoom-fit").disabled = this.camera.isFitted;
    this.#legend.show(
      shown.map((pane) => pane.sight),
      this.inks,
    );
  }

  #paintPane({ canvas, caption, sight, overview, glide }: Pane): void {
    const density = devicePixelRatio;
    const width = Math.round(canvas.clientWidth * density);
    const height = Math.round(canvas.clientHeight * density);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, width, height);
    const { corner, size } = this.camera;
    caption.style.translate = `0 ${Math.max(0, corner[1] - 24)}px`;
    canvas.dataset.placing = `${corner[0]} ${corner[1]} ${size}`;
    const [left, top] = [corner[0] * density, corner[1] * density];
    const pen = new Pen(context, this.inks, { left, top, size: size * density, density });
    const now = performance.now();
    const done = now >= glide.until ? 1 : (now - glide.from) / (glide.until - glide.from);
    const { backdrop, look } = this;
    const extras = { ...look, overview, backdrop, glide: done * (2 - done), leastFigure: 7 };
    paintPicture(pen, this.#sketch, sight, extras);
    const framed = this.pointed ?? (element("panes").matches(".keyed:focus") && this.cursor);
    if (framed) pen.block(this.inks.focus, framed, Math.max(1, pen.pixels(12)), pen.pixels(3));
    if (this.#firstNumber !== undefined) paintRuler(pen, this.#sketch, this.#firstNumber);
    if (done < 1) this.redraw();
  }
}
