import { wordsFor } from "../choices";
import { button, byId, chosen, element, input, select } from "../dom";
import type { Engine } from "../engine";
import { explain, Fault, Superseded } from "../fault";
import { notice } from "../notices";
import type { Order } from "../protocol";
import { sentence } from "../words";
import { clearSummary, find } from "./findings";
import type { Bench, View } from "./view";

/** An order may be impossible without being seen to be. The command too gives up after 30 s. */
const PATIENCE = { seconds: 30, words: "30 seconds" };
const MORE_PATIENCE = { seconds: 300, words: "five minutes" };

export class Generate implements View {
  readonly clear = clearSummary;
  readonly #form = byId("order-form", HTMLFormElement);
  /** An order goes on in any view. */
  readonly #engine: Engine;
  #pending: { plays: boolean } | undefined;

  constructor(private readonly bench: Bench) {
    this.#engine = bench.hire();
    this.#form.oninput = () => this.#showForm();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      void this.#generate(this.#order(), PATIENCE);
    };
    button("generate-play").onclick = () => {
      if (this.#pending) this.#pending.plays = !this.#pending.plays;
      else bench.enter("play");
      this.#showForm();
    };
  }

  /** The maze stays unsolved, since whoever orders a puzzle may want to play it. */
  refresh(): Promise<void> {
    const { seed } = this.bench.studio.origin;
    element("seed-used").textContent = seed ?? "";
    element("seed-line").hidden = !seed;
    this.#showForm();
    return find(this.bench, () => {});
  }

  #showForm(): void {
    for (const kind of ["ice", "walk"]) {
      const fields = byId(`order-${kind}`, HTMLFieldSetElement);
      fields.hidden = fields.disabled = kind !== chosen("kind");
    }
    const usable = wordsFor(select("walk-shape").value ? "shaping-method" : "method");
    const methods = select("walk-method");
    for (const option of methods.options) option.disabled = !usable.includes(option.value);
    if (!usable.includes(methods.value)) methods.selectedIndex = 0;
    const play = button("generate-play");
    play.textContent = this.#pending ? "Play it when ready" : "Play this one";
    play.ariaPressed = this.#pending ? String(this.#pending.plays) : null;
  }

  #order(): Order {
    const kind = chosen("kind");
    const seed = input("seed").value.trim() || String(Math.floor(Math.random() * 1e6));
    const order: Order = { kind, seed };
    for (const field of element(`order-${kind}`).querySelectorAll<HTMLInputElement>("[name]")) {
      const { name, type, value, checked } = field;
      if (type === "checkbox") order[name] = checked;
      else if (value !== "") order[name] = type === "number" ? Number(value) : value;
    }
    return order;
  }

  async #generate(order: Order, patience: typeof PATIENCE): Promise<void> {
    const { keeper } = this.bench;
    const [pending, before, ask] = [{ plays: false }, keeper.bookmark, this.#engine.takeOver()];
    let isLate = false;
    const timer = setTimeout(() => {
      const closest = this.#engine.progress ? `: ${this.#engine.progress}` : "";
      isLate = true;
      this.#engine.stop(
        new Fault({ message: `no such maze was found in ${patience.words}${closest}` }),
      );
    }, 1000 * patience.seconds);
    this.#pending = pending;
    this.#showForm();
    notice.hide();
    try {
      const work = {
        sketch: (await ask("generate", order)).bytes,
        origin: { seed: String(order.seed) },
      };
      const [entry, { id, changed, actions }] = [keeper.add(work), keeper.bookmark];
      // Whoever has gone on to draw, play or open another maze is not interrupted.
      const isIdle = id === before.id && changed === before.changed && actions === before.actions;
      if (isIdle || this.bench.showing === "generate") {
        keeper.reopen(entry);
        if (pending.plays) this.bench.enter("play");
      } else
        notice.show(`“${entry.card.title}” is ready.`, {
          label: "Open it",
          take: () => keeper.reopen(entry),
        });
    } catch (thrown) {
      if (thrown instanceof Superseded) return;
      const longer = {
        label: `Try for ${MORE_PATIENCE.words}`,
        take: () => this.#generate(order, MORE_PATIENCE),
      };
      notice.show(
        sentence(explain(thrown).fault.message),
        isLate && patience === PATIENCE ? longer : undefined,
      );
    } finally {
      clearTimeout(timer);
      if (this.#pending === pending) this.#pending = undefined;
      this.#showForm();
    }
  }
}
