// One film in one pane. It shows the beat that was asked for last, and skips those that it is
// too slow for.

import { element, make, select } from "../dom";
import type { Ask } from "../engine";
import { sightOf } from "../paint/sight";
import type { Moment } from "../protocol";
import { grouped, sentence } from "../words";
import type { Bench } from "./view";

const COLUMNS = ["cell", "g", "h", "f"];
const ROWS = 8;
/** The frontier is found by searching again, so that of a longer search waits for a pause. */
const MOST_BEATS_LISTED_IN_PLAY = 20_000;

interface Wish {
  beat: number;
  rows: number;
  beatMs: number;
}

export class Reel {
  #wish: Wish | undefined;
  #shown: Wish | undefined;
  #isWinding = false;

  private constructor(
    private readonly bench: Bench,
    private readonly pane: 0 | 1,
    private readonly ask: Ask,
    /** How many beats the search has, and the whole film. */
    readonly lengths: { search: number; last: number },
  ) {}

  static async shoot(bench: Bench, pane: 0 | 1, algorithm: string): Promise<Reel> {
    const ask = await bench.engines[pane].takeOver();
    const shot = { algorithm, order: select("order").value, coords: select("coords").value };
    const { findings } = await ask("shoot", shot, bench.studio.sketch.bytes);
    return new Reel(bench, pane, ask, findings);
  }

  /** `beatMs` is how long a beat lasts, or 0 in a pause. */
  wind(beat: number, beatMs: number): void {
    const { search, last } = this.lengths;
    const rows = beatMs === 0 || search <= MOST_BEATS_LISTED_IN_PLAY ? ROWS : 0;
    this.#wish = { beat: Math.min(beat, last), rows, beatMs };
    if (!this.#isWinding) this.bench.run(() => this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    this.#isWinding = true;
    for (let wish = this.#wish; wish; wish = this.#wish) {
      const { beat, rows, beatMs } = wish;
      if (beat === this.#shown?.beat && rows === this.#shown.rows) break;
      const reply = await this.ask("seek", { beat, rows });
      const glides = beat > this.lengths.search && beat - 1 === this.#shown?.beat;
      this.bench.stage.show(sightOf(reply), this.pane, glides ? beatMs || 300 : 0);
      this.#tell(reply.findings, rows === 0);
      this.#shown = wish;
    }
    this.#isWinding = false;
  }

  #tell({ status, frontier }: Moment, isHurried: boolean): void {
    const parts = [make("p", { className: "status" }, sentence(status))];
    if (frontier) {
      const { name, size, head } = frontier;
      const row = (tag: "th" | "td", fields: string[]): HTMLElement =>
        make("tr", {}, ...fields.map((field) => make(tag, {}, field)));
      const table = make(
        "table",
        {},
        make("caption", {}, `${grouped(size)} in the ${name}`),
        make("thead", {}, row("th", COLUMNS.slice(0, head[0]?.length ?? COLUMNS.length))),
        make("tbody", {}, ...head.map((fields) => row("td", fields))),
      );
      parts.push(make("div", {}, table));
    } else if (isHurried) {
      parts.push(make("p", { className: "quiet" }, "Pause to see the frontier."));
    }
    const box = element(`moment-${this.pane + 1}`);
    box.replaceChildren(...parts);
    // They stay one above the other until the film ends, or they would jump to and fro.
    if (box.scrollWidth > box.clientWidth) element("moments").classList.add("stacked");
  }
}
