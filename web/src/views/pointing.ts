// Placing the start and the goal on the maze: by a tap, by dragging one, or by keys.

import { button, element } from "../dom";
import { attempt } from "../notices";
import type { End } from "../protocol";
import { cellAt, has, outsideOf, type Point, placeOf, type Sketch, SOLID } from "../sketch";
import type { Grip, Tool } from "../stage/gestures";
import { cursorCell, describe, moveCursor } from "./cursor";
import type { Bench } from "./view";

const ENDS = ["start", "goal"] as const;
/** A finger may miss by so many pixels. */
const SLACK = 12;

interface Choice {
  end: End;
  /** The goal that is meant, where there may be several. */
  from: number | null;
}

function distance(sketch: Sketch, cell: number, [x, y]: Point): number {
  const [left, top] = placeOf(sketch, cell);
  return Math.hypot(Math.max(left - x, 0, x - left - 1), Math.max(top - y, 0, y - top - 1));
}

function nearest(sketch: Sketch, cells: number[], place: Point, reach: number): number | undefined {
  const near = cells.filter((cell) => distance(sketch, cell, place) <= reach);
  return near.sort((a, b) => distance(sketch, a, place) - distance(sketch, b, place))[0];
}

function floorNear(sketch: Sketch, [x, y]: Point, reach: number): number | undefined {
  const [cells, span] = [[] as number[], Math.ceil(reach)];
  for (let dy = -span; dy <= span; dy++) {
    for (let dx = -span; dx <= span; dx++) {
      const cell = cellAt(sketch, [x + dx, y + dy]);
      if (cell !== undefined && !has(sketch, cell, SOLID) && !outsideOf(sketch)[cell])
        cells.push(cell);
    }
  }
  return nearest(sketch, cells, [x, y], reach);
}

export class Pointing implements Tool {
  #chosen: Choice | undefined;

  constructor(private readonly bench: Bench) {
    for (const end of ENDS) {
      button(`move-${end}`).onclick = () =>
        this.choose(this.#chosen?.end === end ? undefined : { end, from: null });
    }
  }

  /** What the next tap places. */
  get #wanted(): Choice | undefined {
    const { lacks } = this.bench.studio.sketch;
    return this.#chosen ?? (lacks ? { end: lacks, from: null } : undefined);
  }

  /** In cells. */
  get #reach(): number {
    return Math.min(40, SLACK / this.bench.stage.camera.size);
  }

  choose(choice: Choice | undefined): void {
    this.#chosen = choice;
    this.show();
  }

  show(): void {
    const [wanted, { stage }] = [this.#wanted, this.bench];
    for (const end of ENDS) button(`move-${end}`).ariaPressed = String(end === wanted?.end);
    element("pointing").textContent = wanted ? `Point at the ${wanted.end} on the maze.` : "";
    element("panes").classList.toggle("aiming", wanted !== undefined);
    if (wanted) cursorCell(this.bench);
    else stage.cursor = undefined;
    stage.redraw();
  }

  /** Takes hold of the start or a goal. Letting go of it unmoved chooses it for the next tap. */
  press(place: Point): Grip | undefined {
    const { studio } = this.bench;
    const { sketch } = studio;
    const ends = [...sketch.goals, ...(sketch.start === null ? [] : [sketch.start])];
    const held = nearest(sketch, ends, place, this.#wanted ? 0 : this.#reach / 2);
    if (held === undefined) return undefined;
    const choice: Choice = { end: held === sketch.start ? "start" : "goal", from: held };
    let to: number | undefined;
    return {
      drag: (place) => {
        const cell = floorNear(sketch, place, Math.max(1, this.#reach));
        if (cell === undefined || cell === (to ?? held)) return;
        to = cell;
        studio.preview({ edit: "place", ...choice, to });
      },
      release: () => {
        if (to !== undefined) this.#place(choice, to);
        else this.choose(this.#chosen?.from === held ? undefined : choice);
      },
      abandon: () => studio.abandon(),
    };
  }

  tap(place: Point): void {
    const [wanted, { sketch }] = [this.#wanted, this.bench.studio];
    if (!wanted) return;
    const to = floorNear(sketch, place, this.#reach) ?? cellAt(sketch, place);
    if (to !== undefined && !outsideOf(sketch)[to]) this.#place(wanted, to);
  }

  key({ key }: KeyboardEvent, heading: Point | undefined): boolean {
    const wanted = this.#wanted;
    if (!wanted) return false;
    if (key === "Escape") this.choose(undefined);
    else if (key === " " || key === "Enter") this.#place(wanted, cursorCell(this.bench));
    else if (heading) describe(this.bench.studio.sketch, moveCursor(this.bench, heading));
    else return false;
    return true;
  }

  #place(choice: Choice, to: number): void {
    void attempt(() => {
      this.bench.studio.commit({ edit: "place", ...choice, to });
      this.choose(undefined);
    });
  }
}
