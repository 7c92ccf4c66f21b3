import { button, byId, chosen, element, input } from "../dom";
import { attempt, dismiss } from "../notices";
import type { Order } from "../protocol";
import { find } from "./findings";
import type { Bench, View } from "./view";

export class Generate implements View {
  readonly #form = byId("order-form", HTMLFormElement);

  constructor(private readonly bench: Bench) {
    this.#form.oninput = () => this.#showKind();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      dismiss();
      void attempt(() => this.#generate());
    };
    button("generate-play").onclick = () => bench.enter("play");
  }

  /** The maze stays unsolved, since whoever orders a puzzle may want to play it. */
  refresh(): Promise<void> {
    this.#showKind();
    return find(this.bench, () => this.bench.stage.clear());
  }

  #showKind(): void {
    for (const kind of ["ice", "walk"]) {
      const fields = byId(`order-${kind}`, HTMLFieldSetElement);
      fields.hidden = fields.disabled = kind !== chosen("kind");
    }
  }

  async #generate(): Promise<void> {
    const kind = chosen("kind");
    const seed = input("seed").value.trim() || String(Math.floor(Math.random() * 1e6));
    const order: Order = { kind, seed };
    for (const field of element(`order-${kind}`).querySelectorAll<HTMLInputElement>("[name]")) {
      const { name, type, value, checked } = field;
      if (type === "checkbox") order[name] = checked;
      else if (value !== "") order[name] = type === "number" ? Number(value) : value;
    }
    const ask = await this.bench.engines[1].takeOver();
    this.bench.studio.replace((await ask("generate", order)).bytes);
  }
}
