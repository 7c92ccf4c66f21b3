import { all, button, element, input, select } from "../dom";
import { attempt } from "../notices";
import type { Edit } from "../protocol";
import { cellAt, HEADINGS, has, type Point, pieceAt, placeOf, SOLID } from "../sketch";
import type { Tool } from "../stage/gestures";
import { chosenBrush, showBrushes } from "./brushes";
import { find } from "./findings";
import { Stroke } from "./stroke";
import type { Bench, View } from "./view";

const SETTINGS = ["rules", "diagonals", "metric", "edge"] as const;

export class Draw implements View {
  #stroke: Stroke | undefined;

  readonly tool: Tool = {
    press: (place) => {
      this.#stroke = new Stroke(this.bench.studio.sketch, chosenBrush(), place);
      this.#preview(this.#stroke.edit);
    },
    drag: (place) => {
      if (this.#stroke?.extend(place)) this.#preview(this.#stroke.edit);
    },
    release: () => this.bench.studio.commit(),
    abandon: () => this.bench.studio.commit({ edit: "fence", stroke: [] }),
  };

  constructor(private readonly bench: Bench) {
    element("palette").oninput = () => showBrushes(bench.stage.inks);
    element("settings").onchange = () => {
      const [rules = "", diagonals = "", metric = "", edge = ""] = SETTINGS.map(
        (name) => select(name).value,
      );
      const title = input("maze-title").value;
      this.#commit({ edit: "settings", title, rules, diagonals, metric, edge });
    };
    element("size").onchange = () => {
      const side = (id: string): number =>
        Math.min(2 ** 31, Math.max(0, Math.round(+input(id).value)));
      this.#commit({ edit: "resize", width: side("width"), height: side("height") });
    };
    for (const blank of all("[data-blank]")) {
      const { blank: rules = "", thin } = blank.dataset;
      blank.onclick = () => this.#commit({ edit: "blank", rules, thin: thin !== undefined });
    }
    button("undo").onclick = () => bench.studio.undo();
    button("redo").onclick = () => bench.studio.redo();
  }

  refresh(): Promise<void> {
    const { stage, studio } = this.bench;
    const { sketch } = studio;
    if (!stage.cursor || cellAt(sketch, stage.cursor) === undefined) {
      stage.cursor = placeOf(sketch, sketch.start);
    }
    showBrushes(stage.inks);
    for (const name of SETTINGS) select(name).value = sketch.settings[name];
    input("maze-title").value = sketch.settings.title;
    input("width").value = String(sketch.width);
    input("height").value = String(sketch.height);
    button("undo").disabled = !studio.canUndo;
    button("redo").disabled = !studio.canRedo;
    return find(this.bench, ({ sight }) => stage.show(sight));
  }

  undo(redoes: boolean): void {
    if (redoes) this.bench.studio.redo();
    else this.bench.studio.undo();
  }

  leave(): void {
    this.bench.stage.cursor = undefined;
  }

  key(event: KeyboardEvent, heading: Point | undefined): boolean {
    const { stage, studio } = this.bench;
    const { sketch } = studio;
    const presses = event.key === " " || event.key === "Enter";
    if (!stage.cursor || !(heading || presses)) return false;
    const [[x, y], [dx, dy] = [0, 0], brush] = [stage.cursor, heading, chosenBrush()];
    const here = cellAt(sketch, [x, y]) ?? 0;
    const next = cellAt(sketch, [x + dx, y + dy]) ?? here;
    const side = Object.keys(HEADINGS).find((name) => HEADINGS[name] === heading);
    if (side && event.shiftKey && sketch.thin && brush === "wall") {
      this.#commit({ edit: "fence", stroke: [[here, side]] });
      return true;
    }
    stage.cursor = placeOf(sketch, next);
    if (presses || event.shiftKey) this.#commit({ edit: "paint", brush, stroke: [next] });
    element("panes").focus();
    stage.reveal(next);
    this.#describe(next);
    return true;
  }

  #describe(cell: number): void {
    const { sketch } = this.bench.studio;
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

  #preview(edit: Edit): void {
    void attempt(() => this.bench.studio.preview(edit));
  }

  #commit(edit: Edit): void {
    void attempt(() => this.bench.studio.commit(edit));
  }
}
