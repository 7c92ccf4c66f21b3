import { all, button, element } from "../dom";
import type { Ask } from "../engine";
import { sightOf } from "../paint/sight";
import type { Action, Reply, Sighted, Standing } from "../protocol";
import type { Point } from "../sketch";
import type { Tool } from "../stage/gestures";
import { capitalised, plural, short } from "../words";
import type { Bench, View } from "./view";

const SWIPE_PIXELS = 24;
/** In a larger maze the camera comes closer, until a cell has this many pixels. */
const PLAYABLE_CELL = 10;

/** Clockwise from the right. */
const COMPASS = "right down-right down down-left left up-left up up-right".split(" ");

const KEYS: Record<string, Action> = {
  ...{ w: { go: "up" }, a: { go: "left" }, s: { go: "down" }, d: { go: "right" } },
  ...{ q: { go: "up-left" }, e: { go: "up-right" } },
  ...{ z: { go: "down-left" }, c: { go: "down-right" } },
  ...({ u: "undo", backspace: "undo", r: "restart", h: "hint" } as const),
};

export class Play implements View {
  /** The game, once it has begun. */
  #game: Promise<Ask> | undefined;
  #standing: Standing | undefined;
  #hasSwiped = false;

  readonly tool: Tool = {
    press: () => {
      this.#hasSwiped = false;
    },
    drag: (_, moved) => {
      if (this.#hasSwiped || Math.hypot(...moved) < SWIPE_PIXELS) return;
      this.#hasSwiped = true;
      this.#head(moved);
    },
    release: () => {},
    abandon: () => {},
  };

  constructor(private readonly bench: Bench) {
    for (const key of all("[data-go]")) key.onclick = () => this.#act({ go: key.dataset.go ?? "" });
    for (const action of ["undo", "restart", "hint"] as const) {
      button(`play-${action}`).onclick = () => this.#act(action);
    }
  }

  async refresh(): Promise<void> {
    this.#game = this.#begin([...(this.bench.keeper.kept.actions ?? [])]);
    await this.#game;
  }

  undo(redoes: boolean): void {
    if (!redoes) this.#act("undo");
  }

  key({ key }: KeyboardEvent, heading: Point | undefined): boolean {
    const action = KEYS[key.toLowerCase()];
    if (heading) this.#head(heading);
    else if (action) this.#act(action);
    return heading !== undefined || action !== undefined;
  }

  async #begin(moves: Action[]): Promise<Ask> {
    const { engines, studio, stage } = this.bench;
    const ask = await engines[0].takeOver();
    const reply = await ask("begin", { moves }, studio.sketch.bytes);
    if (stage.camera.size < PLAYABLE_CELL / 2) stage.zoom((2 * PLAYABLE_CELL) / stage.camera.size);
    this.#show(reply, false);
    return ask;
  }

  /** Goes the way that is nearest to a heading. */
  #head([dx, dy]: Point): void {
    const ways = this.#standing?.directions.length ?? 4;
    const sector = Math.round((Math.atan2(dy, dx) / (2 * Math.PI)) * ways + ways) % ways;
    this.#act({ go: COMPASS[(sector * COMPASS.length) / ways] ?? "" });
  }

  #act(action: Action): void {
    const { keeper } = this.bench;
    const game = this.#game;
    keeper.keep("actions", [...(keeper.kept.actions ?? []), action]);
    this.bench.run(async () => {
      const reply = await (await game)?.("act", { action });
      if (reply) this.#show(reply, reply.findings.moves > (this.#standing?.moves ?? 0));
    });
  }

  #show(reply: Reply<Sighted & Standing>, glides: boolean): void {
    const { stage } = this.bench;
    const { message, won, moves, metric, cost, par, hints, gems, directions, sight } =
      reply.findings;
    this.#standing = reply.findings;
    stage.show({ ...sightOf(reply), captions: { frontier: "hint" } }, 0, glides ? 400 : 0);
    if (sight.agent !== null) stage.reveal(sight.agent);
    element("score-name").textContent = capitalised(metric);
    element("score").textContent = short(cost);
    element("par").textContent = short(par ?? "none");
    element("hints").textContent = String(hints);
    const task = gems > 0 ? `${plural(gems, "gem")} to collect.` : "Reach the goal.";
    element("play-message").textContent = message || task;
    element("play-message").classList.toggle("good", won);
    button("play-undo").disabled = button("play-restart").disabled = moves === 0;
    button("play-hint").disabled = won || par === null;
    for (const key of all("[data-go]")) key.hidden = !directions.includes(key.dataset.go ?? "");
    element("diagonal-keys").hidden = directions.length <= 4;
  }
}
