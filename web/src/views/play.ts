// The moves are made at once, on the page's own thread. The par, a hint and the warning of a trap
// come from workers when they are found, and the game goes on if they never are.

import { Playing } from "../../generated/maze_web";
import { all, button, element } from "../dom";
import { attempt } from "../notices";
import { sightOf } from "../paint/sight";
import type { Action, GameEvent, Reply, Sighted, Standing } from "../protocol";
import { unpack } from "../protocol";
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
  #game: Playing | undefined;
  #standing: Standing | undefined;

  readonly tool: Tool = {
    press: () => {
      let hasSwiped = false;
      const drag = (_: Point, moved: Point): void => {
        if (hasSwiped || Math.hypot(...moved) < SWIPE_PIXELS) return;
        hasSwiped = true;
        this.#head(moved);
      };
      return { drag };
    },
  };

  constructor(private readonly bench: Bench) {
    for (const key of all("[data-go]")) key.onclick = () => this.#act({ go: key.dataset.go ?? "" });
    for (const action of ["undo", "restart", "hint"] as const) {
      button(`play-${action}`).onclick = () => this.#act(action);
    }
  }

  async refresh(): Promise<void> {
    const { engines, studio, stage, keeper } = this.bench;
    const { bytes } = studio.sketch;
    this.bench.clear();
    this.#game = new Playing(bytes);
    if (stage.camera.size < PLAYABLE_CELL / 2) stage.zoom((2 * PLAYABLE_CELL) / stage.camera.size);
    this.#tell(keeper.bookmark.actions.filter((it) => it !== "hint"));
    this.#lookForTrap();
    const { findings } = await engines[0].takeOver()("onward", { moves: [] }, bytes);
    this.#tell([{ best: findings.moves }]);
  }

  clear(): void {
    this.#game?.free();
    this.#game = this.#standing = undefined;
    for (const id of ["score", "par", "hints", "play-message"]) element(id).textContent = "";
    for (const key of all("#play-controls button")) key.toggleAttribute("disabled", true);
  }

  leave(): void {
    this.clear();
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

  /** Goes the way that is nearest to a heading. */
  #head([dx, dy]: Point): void {
    const ways = this.#standing?.directions.length ?? 4;
    const sector = Math.round((Math.atan2(dy, dx) / (2 * Math.PI)) * ways + ways) % ways;
    this.#act({ go: COMPASS[(sector * COMPASS.length) / ways] ?? "" });
  }

  #act(action: Action): void {
    if (!this.#game) return;
    void attempt(async () => {
      if (action === "hint") return this.#hint();
      this.#record(action);
      this.#tell([action]);
      this.#lookForTrap();
    });
  }

  #record(action: Action): void {
    const { keeper } = this.bench;
    keeper.mark({ actions: [...keeper.bookmark.actions, action] });
  }

  /** The next move takes the engine over, so no finding is ever told of another position. */
  async #hint(): Promise<void> {
    const [standing, { engines, studio }] = [this.#standing, this.bench];
    if (!standing || standing.over || standing.hinted) return;
    const { moves } = standing;
    const { findings } = await engines[1].takeOver()("onward", { moves }, studio.sketch.bytes);
    if (findings.moves) this.#record("hint");
    this.#tell([findings.moves ? { hint: findings.moves } : "lost"]);
  }

  #lookForTrap(): void {
    const [standing, { engines, studio }] = [this.#standing, this.bench];
    const ask = engines[1].takeOver();
    if (!standing || standing.over || standing.reversible || standing.moves.length === 0) return;
    ask("judge", { moves: standing.moves }, studio.sketch.bytes).then(
      ({ findings }) => findings.lost && this.#tell(["lost"]),
      // Nobody asked for the warning, so nobody is told that there can be none.
      () => {},
    );
  }

  #tell(events: GameEvent[]): void {
    if (this.#game) this.#show(unpack(this.#game.act(JSON.stringify(events))));
  }

  #show(reply: Reply<Sighted & Standing>): void {
    const { stage, keeper } = this.bench;
    const { message, won, over, moves, metric, cost, par, gems, directions, sight } =
      reply.findings;
    const gained = moves.length - (this.#standing?.moves.length ?? Number.POSITIVE_INFINITY);
    this.#standing = reply.findings;
    // While the player still wanders, numbers on every turn would only be in the way.
    const shown = {
      ...sightOf(reply),
      doublesBack: won && sight.doublesBack,
      captions: { frontier: "hint" },
    };
    if (gained === 0) stage.amend(shown);
    else stage.show(shown, 0, gained > 0 ? 400 : 0);
    if (gained !== 0 && sight.agent !== null) stage.reveal(sight.agent);
    element("score-name").textContent = capitalised(metric);
    element("score").textContent = short(cost);
    element("par").textContent = short(par ?? "?");
    element("hints").textContent = String(
      keeper.bookmark.actions.filter((it) => it === "hint").length,
    );
    const task = gems > 0 ? `${plural(gems, "gem")} to collect.` : "Reach the goal.";
    element("play-message").textContent = message || task;
    element("play-message").classList.toggle("good", won);
    button("play-undo").disabled = button("play-restart").disabled = moves.length === 0;
    button("play-hint").disabled = over;
    for (const key of all("[data-go]")) {
      key.hidden = !directions.includes(key.dataset.go ?? "");
      key.removeAttribute("disabled");
    }
    element("diagonal-keys").hidden = directions.length <= 4;
  }
}
