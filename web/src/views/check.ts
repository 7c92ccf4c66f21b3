import { choose } from "../controls";
import { byId, element, make, select } from "../dom";
import { orMeanwhile } from "../engine";
import { sightOf } from "../paint/sight";
import { capitalised, label, sentence } from "../words";
import type { Bench, View } from "./view";

export class Check implements View {
  readonly #answer = byId("answer", HTMLTextAreaElement);

  constructor(private readonly bench: Bench) {
    this.#answer.oninput = select("coords").oninput = bench.refresh;
  }

  async refresh(): Promise<void> {
    const { engines, studio, stage } = this.bench;
    const ask = await engines[0].takeOver();
    const [text, box] = [this.#answer.value, element("verdict")];
    const clear = (): void => {
      box.replaceChildren();
      stage.clear();
    };
    if (text.trim() === "") {
      clear();
      return;
    }
    const answer = { text, coords: select("coords").value };
    const reply = await orMeanwhile(ask("check", answer, studio.sketch.bytes), clear);
    const { report, reason, remarks } = reply.findings;
    box.className = report.passed ? "card good" : "card bad";
    box.replaceChildren(
      make("h3", {}, capitalised(report.verdict)),
      ...[reason, ...remarks].map((it) => make("p", {}, sentence(it))),
    );
    const coords = report.fits_coords;
    if (coords) {
      const onclick = (): void => choose(select("coords"), coords);
      box.append(make("button", { onclick }, `Read it as ${label("coords", coords)}`));
    }
    stage.show(sightOf(reply));
    const wrong = reply.bytes.findIndex((code) => code > 0);
    if (wrong >= 0) stage.reveal(wrong);
  }
}
