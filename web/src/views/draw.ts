import { all, button, element, input, select } from "../dom";
import { attempt } from "../notices";
import type { Edit } from "../protocol";
import { HEADINGS, type Point } from "../sketch";
import type { Tool } from "../stage/gestures";
import { sketchFrom } from "../studio";
import { chosenBrush, showBrushes } from "./brushes";
import { cursorCell, describe, moveCursor } from "./cursor";
import { clearSummary, find } from "./findings";
import { pressOn, Stroke, wallEdit } from "./stroke";
import type { Bench, View } from "./view";

const SETTINGS = ["rules", "diagonals", "metric", "edge"] as const;

export class Draw implements View {
  readonly look = { seams: true, isWhole: true };
  readonly clear = clearSummary;

  readonly tool: Tool = {
    press: (place) => {
      const { studio } = this.bench;
      const stroke = new Stroke(studio.sketch, chosenBrush(), place);
      const preview = (): void => void attempt(() => studio.preview(stroke.edit));
      preview();
      return {
        drag: (place) => stroke.extend(place) && preview(),
        release: () => this.#commit(stroke.lastEdit),
        abandon: () => studio.abandon(),
      };
    },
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
      const edit: Edit = { edit: "blank", rules, thin: thin !== undefined };
      blank.onclick = () =>
        attempt(() =>
          bench.keeper.open({
            sketch: sketchFrom(bench.studio.sketch.bytes, edit).bytes,
            origin: {},
          }),
        );
    }
    button("undo").onclick = () => bench.studio.undo();
    button("redo").onclick = () => bench.studio.redo();
  }

  refresh(): Promise<void> {
    const { stage, studio } = this.bench;
    const { sketch } = studio;
    cursorCell(this.bench);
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

  key({ key, shiftKey }: KeyboardEvent, heading: Point | undefined): boolean {
    const { bench } = this;
    const [{ sketch }, brush] = [bench.studio, chosenBrush()];
    const presses = key === " " || key === "Enter";
    if (!heading && !presses) return false;
    const side = Object.keys(HEADINGS).find((name) => HEADINGS[name] === heading);
    const wall = side && shiftKey && wallEdit(sketch, brush, [], [[cursorCell(bench), side]]);
    const cell = moveCursor(bench, wall ? undefined : heading);
    if (wall) this.#commit(wall);
    else if (presses || shiftKey) this.#commit(pressOn(sketch, brush, cell));
    describe(bench.studio.sketch, cell);
    return true;
  }

  #commit(edit: Edit): void {
    void attempt(() => this.bench.studio.commit(edit));
  }
}
