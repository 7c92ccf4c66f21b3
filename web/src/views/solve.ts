import { element, input, make } from "../dom";
import { BARE } from "../paint/sight";
import { grouped } from "../words";
import { type Findings, find } from "./findings";
import type { Bench, View } from "./view";

export class Solve implements View {
  constructor(private readonly bench: Bench) {
    input("solve-traps").oninput = input("solve-route").oninput = bench.refresh;
  }

  refresh(): Promise<void> {
    element("steps").replaceChildren();
    element("steps-left").textContent = "";
    return find(this.bench, (findings) => this.#show(findings));
  }

  #show({ route, sight }: Findings): void {
    const showsRoute = input("solve-route").checked;
    const lit = input("solve-traps").checked || !route ? sight : BARE;
    this.bench.stage.show({ ...lit, legs: showsRoute ? sight.legs : BARE.legs });
    const steps = route && showsRoute ? route.steps : [];
    const rows = steps.map(([way, to]) => make("li", {}, make("b", {}, way), ` to ${to}`));
    element("steps").replaceChildren(...rows);
    const left = route && showsRoute ? route.moves - steps.length : 0;
    element("steps-left").textContent = left > 0 ? `and ${grouped(left)} more` : "";
  }
}
