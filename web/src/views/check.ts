import { label } from "../choices";
import { choose } from "../controls";
import { byId, element, make, select } from "../dom";
import { BARE, sightOf } from "../paint/sight";
import type { Verdict } from "../protocol";
import { capitalised, sentence } from "../words";
import type { Bench, View } from "./view";

export class Check implements View {
  /** They are those of the answer, and so no other view's. */
  readonly coords = select("coords");
  readonly #answer = byId("answer", HTMLTextAreaElement);

  constructor(private readonly bench: Bench) {
    this.#answer.oninput = this.coords.oninput = bench.refresh;
  }

  async refresh(): Promise<void> {
    const { engines, studio, stage } = this.bench;
    const text = this.#answer.value;
    if (text.trim() === "") {
      this.bench.clear();
      return;
    }
    const answer = { text, coords: this.coords.value };
    const reply = await engines[0].takeOver()("check", answer, studio.sketch.bytes);
    const { better } = reply.findings;
    this.bench.settle();
    this.#tell(reply.findings);
    stage.caption(...(better ? ["This answer", "A shortest route"] : []));
    stage.show({ ...sightOf(reply), captions: better ? { mistake: "the detour begins" } : {} });
    stage.show(better ? { ...BARE, ...better, legs: Float32Array.from(better.legs) } : BARE, 1);
    const wrong = reply.bytes.findIndex((code) => code > 0);
    if (wrong >= 0) stage.reveal(wrong);
  }

  clear(): void {
    element("verdict").replaceChildren();
    this.bench.stage.caption();
  }

  leave(): void {
    this.clear();
  }

  receive(text: string): void {
    choose(this.#answer, text);
  }

  #tell({ report, reason, remarks }: Verdict): void {
    const [box, isLonger] = [element("verdict"), report.verdict === "longer"];
    box.className = `card ${report.passed ? "good" : isLonger ? "fair" : "bad"}`;
    box.replaceChildren(
      make("h3", {}, isLonger ? "Legal, but not the shortest" : capitalised(report.verdict)),
      ...[reason, ...remarks].map((it) => make("p", {}, sentence(it))),
    );
    const coords = report.fits_coords;
    if (coords) {
      const onclick = (): void => choose(this.coords, coords);
      box.append(make("button", { onclick }, `Read it as ${label("coords", coords)}`));
    }
  }
}
