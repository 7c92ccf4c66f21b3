import { element, input, make, select } from "../dom";
import { attempt } from "../notices";
import { BARE, routeOf } from "../paint/sight";
import { pictureOf } from "../pixels";
import type { Bytes } from "../protocol";
import type { Point } from "../sketch";
import { grouped } from "../words";
import { clearSummary, type Findings, find } from "./findings";
import { Pointing } from "./pointing";
import type { Bench, View } from "./view";

export class Solve implements View {
  readonly tool: Pointing;
  readonly coords = select("shown-coords");
  /** The file whose picture is on the stage, or on its way there. */
  #pictured: Bytes | undefined;

  constructor(private readonly bench: Bench) {
    this.tool = new Pointing(bench);
    element("solve-options").oninput = this.coords.oninput = bench.refresh;
  }

  refresh(): Promise<void> {
    this.tool.show();
    void attempt(() => this.#showPicture());
    return find(this.bench, (findings) => this.#show(findings));
  }

  clear(): void {
    clearSummary();
    element("steps").replaceChildren();
    element("steps-left").textContent = "";
  }

  leave(): void {
    this.tool.choose(undefined);
    this.#pictured = this.bench.stage.backdrop = undefined;
  }

  key(event: KeyboardEvent, heading: Point | undefined): boolean {
    return this.tool.key(event, heading);
  }

  undo(redoes: boolean): void {
    if (redoes) this.bench.studio.redo();
    else this.bench.studio.undo();
  }

  async #showPicture(): Promise<void> {
    const { stage, studio } = this.bench;
    const { source, lattice } = studio.origin;
    element("solve-picture-tick").hidden = !lattice;
    const bytes = lattice && input("solve-picture").checked ? source?.bytes : undefined;
    if (bytes === this.#pictured) return;
    [this.#pictured, stage.backdrop] = [bytes, undefined];
    const picture = bytes && (await pictureOf(bytes).catch(() => undefined));
    if (picture && lattice && bytes === this.#pictured) stage.backdrop = { picture, ...lattice };
    stage.redraw();
  }

  #show({ route, sight }: Findings): void {
    const showsRoute = input("solve-route").checked;
    const lit = input("solve-traps").checked || !route ? sight : routeOf(sight);
    this.bench.stage.show({ ...lit, legs: showsRoute ? sight.legs : BARE.legs });
    const steps = route && showsRoute ? route.steps : [];
    const rows = steps.map(([way, to]) => make("li", {}, make("b", {}, way), ` to ${to}`));
    element("steps").replaceChildren(...rows);
    const left = route && showsRoute ? route.moves - steps.length : 0;
    element("steps-left").textContent = left > 0 ? `and ${grouped(left)} more` : "";
  }
}
