// One film in one pane. It shows the beat that was asked for last, and skips those that it is
// too slow for.

import { label } from "../choices";
import { element, make, select } from "../dom";
import type { Ask } from "../engine";
import { sightOf } from "../paint/sight";
import type { Moment, Outline } from "../protocol";
import { placeOf } from "../sketch";
import { plural, sentence, spelled } from "../words";
import type { Bench } from "./view";

const COLUMNS = ["cell", "g", "h", "f"];
const ROWS = 8;
/** The frontier is found by searching again, so that of a longer search waits for a pause. */
const MOST_BEATS_LISTED_IN_PLAY = 20_000;
/** With items one cell has many states, and its colour tells only what happened there last. */
const STATE_CAPTIONS = { frontier: "a state was found", visited: "a state was expanded" };

interface Wish {
  beat: number;
  rows: number;
  pointed: number | null;
  beatMs: number;
}

export class Reel {
  #wish: Wish | undefined;
  #shown: Wish | undefined;
  #isWinding = false;

  private constructor(
    private readonly bench: Bench,
    private readonly pane: 0 | 1,
    private readonly name: string,
    private readonly ask: Ask,
    readonly outline: Outline,
  ) {}

  static async shoot(bench: Bench, pane: 0 | 1, algorithm: string): Promise<Reel> {
    const ask = bench.engines[pane].takeOver();
    const shot = { algorithm, order: select("order").value, coords: select("shown-coords").value };
    const { findings } = await ask("shoot", shot, bench.studio.sketch.bytes);
    return new Reel(bench, pane, label("algorithm", algorithm), ask, findings);
  }

  /** `beatMs` is how long a beat lasts, or 0 in a pause. */
  wind(beat: number, beatMs: number, pointed: number | null): void {
    const { search, last } = this.outline;
    const rows = beatMs === 0 || search <= MOST_BEATS_LISTED_IN_PLAY ? ROWS : 0;
    this.#wish = { beat: Math.min(beat, last), rows, pointed: rows > 0 ? pointed : null, beatMs };
    if (!this.#isWinding) this.bench.run(() => this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    const { stage } = this.bench;
    this.#isWinding = true;
    for (let wish = this.#wish; wish; wish = this.#wish) {
      const [{ beat, rows, pointed, beatMs }, shown] = [wish, this.#shown];
      const isSameMoment = beat === shown?.beat && rows === shown.rows;
      if (isSameMoment && pointed === shown.pointed) break;
      const reply = await this.ask("seek", { beat, rows, pointed });
      if (!isSameMoment) {
        const glides = beat > this.outline.search && beat - 1 === shown?.beat;
        const next = reply.findings.frontier?.next ?? null;
        const captions = this.outline.items ? STATE_CAPTIONS : {};
        stage.show({ ...sightOf(reply), next, captions }, this.pane, glides ? beatMs || 300 : 0);
        this.#tell(reply.findings, rows === 0);
      }
      element(`scores-${this.pane + 1}`).textContent = this.#scores(wish, reply.findings);
      this.#shown = wish;
    }
    this.#isWinding = false;
  }

  #scores({ pointed: cell, rows }: Wish, { pointed }: Moment): string {
    if (cell === null)
      return `${rows > 0 ? "Point" : "Pause, and point"} at a cell for its g, h and f.`;
    const where = spelled(placeOf(this.bench.studio.sketch, cell), select("shown-coords").value);
    if (!pointed) return `${where} cannot be entered`;
    const held = pointed.held > 0 ? ` with ${plural(pointed.held, "item")}` : "";
    const scores = pointed.scores.map((it, index) => `${COLUMNS[index + 1]}\u00a0${it ?? "?"}`);
    return `${where}${held}, ${pointed.standing}: ${scores.join(", ")}`;
  }

  #tell({ status, frontier }: Moment, isHurried: boolean): void {
    const parts: HTMLElement[] = [
      make("h3", {}, this.name),
      make("p", { className: "status" }, sentence(status)),
    ];
    if (frontier) {
      const { name, size, head } = frontier;
      const waiting = plural(size, this.outline.items ? "state" : "cell");
      const columns = COLUMNS.with(0, this.outline.items ? "cell + items" : "cell");
      const row = (tag: "th" | "td", fields: string[]): HTMLElement =>
        make("tr", {}, ...fields.map((field) => make(tag, {}, field)));
      const table = make(
        "table",
        {},
        make("caption", {}, `${this.name}: ${waiting} in the ${name}`),
        make("thead", {}, row("th", columns.slice(0, head[0]?.length ?? columns.length))),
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
