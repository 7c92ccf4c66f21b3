// The maze on the screen: one pane, or two that share a camera.

import { button, byId, element, make, prefersStillness } from "../dom";
import { type Inks, readInks } from "../paint/inks";
import { paintEmblem } from "../paint/marks";
import { miniature } from "../paint/miniature";
import { Overview } from "../paint/overview";
import { Pen } from "../paint/pen";
import { paintPicture } from "../paint/picture";
import { BARE, cellsOfLastMove, lightInk, type Sight } from "../paint/sight";
import { type Point, placeOf, type Sketch } from "../sketch";
import { Camera } from "./camera";
import { followGestures, type Tool } from "./gestures";

const ZOOM_STEP = 1.6;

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
  /** The cell at which keys draw. While there is one, the seams between cells show. */
  cursor: Point | undefined;
  readonly #panes = [1, 2].map(
    (number) => new Pane(byId(`canvas-${number}`, HTMLCanvasElement), element(`caption-${number}`)),
  ) as [Pane, Pane];
  #sketch: Sketch;
  #legend = "";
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

  clear(): void {
    this.show(BARE, 0);
    this.show(BARE, 1);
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
    this.#legend = "";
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
    panes.classList.toggle(
      "stacked",
      width * panes.clientHeight > 1.15 * height * panes.clientWidth,
    );
    const { clientWidth, clientHeight } = this.#panes[0].canvas;
    this.camera.frame([clientWidth, clientHeight], [this.#sketch.width, this.#sketch.height]);
  }

  #paint(): void {
    this.#frame();
    const shown = this.#panes.filter((pane) => pane.canvas.clientWidth > 0);
    for (const pane of shown) this.#paintPane(pane);
    button("zoom-out").disabled = button("zoom-fit").disabled = this.camera.isFitted;
    this.#list([...new Set(shown.flatMap((pane) => pane.sight.legend))]);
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
    caption.style.translate = `0 ${Math.max(0, corner[1] - 10)}px`;
    canvas.dataset.placing = `${corner[0]} ${corner[1]} ${size}`;
    const [left, top] = [corner[0] * density, corner[1] * density];
    const pen = new Pen(context, this.inks, { left, top, size: size * density, density });
    const now = performance.now();
    const done = now >= glide.until ? 1 : (now - glide.from) / (glide.until - glide.from);
    const extras = { overview, glide: done * (2 - done), seams: this.cursor !== undefined };
    paintPicture(pen, this.#sketch, sight, extras);
    if (this.cursor && element("panes").matches(".keyed:focus")) {
      pen.block(this.inks.focus, this.cursor, Math.max(1, pen.pixels(12)), pen.pixels(3));
    }
    if (done < 1) this.redraw();
  }

  #list(highlights: string[]): void {
    const { captions = {} } = this.#panes[0].sight;
    const legend = JSON.stringify([highlights, captions]);
    if (legend === this.#legend) return;
    this.#legend = legend;
    const entries = highlights.map((name) => {
      const swatch = make("canvas", { width: 48, height: 48 });
      const pen = miniature(swatch, this.inks);
      pen.block(lightInk(this.inks, name), [0, 0], 1.2);
      paintEmblem(pen, name, [0, 0]);
      return make("li", {}, swatch, captions[name] ?? name);
    });
    element("legend").replaceChildren(...entries);
  }
}
