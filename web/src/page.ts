// Ties the maze, the stage and the views together.

import { all, element } from "./dom";
import { Engine } from "./engine";
import { explain, Superseded } from "./fault";
import { followKeys } from "./keys";
import { notice, showWork, trouble } from "./notices";
import { titleOf } from "./sketch";
import { Stage } from "./stage/stage";
import type { Keeper } from "./store/keeper";
import { remember } from "./store/session";
import type { Change, Studio } from "./studio";
import { Check } from "./views/check";
import { Draw } from "./views/draw";
import { Generate } from "./views/generate";
import { Play } from "./views/play";
import { Solve } from "./views/solve";
import type { Bench, View } from "./views/view";
import { Watch } from "./views/watch";
import { firstNumber, sentence } from "./words";

/** After an edit the old results may stand for so long, so that drawing does not flicker. */
const GRACE_MS = 200;

export class Page implements Bench {
  readonly studio: Studio;
  readonly stage: Stage;
  readonly engines: [Engine, Engine];
  showing = "";
  readonly #views: Record<string, View>;
  #expiry: number | undefined;

  constructor(
    readonly keeper: Keeper,
    private readonly module: WebAssembly.Module,
  ) {
    this.studio = keeper.studio;
    this.stage = new Stage(this.studio.sketch);
    this.engines = [this.hire(), this.hire()];
    this.#views = {
      solve: new Solve(this),
      draw: new Draw(this),
      watch: new Watch(this),
      play: new Play(this),
      check: new Check(this),
      generate: new Generate(this),
    };
    for (const tab of all("[data-view]")) tab.onclick = () => this.enter(tab.dataset.view ?? "");
    this.studio.onChange((change) => this.#follow(change));
    followKeys({
      key: (event, heading) =>
        this.view?.key?.(event, heading) || this.stage.key(event.key, heading),
      undo: (redoes) => this.view?.undo?.(redoes),
    });
    this.#showTitle();
  }

  get view(): View | undefined {
    return this.#views[this.showing];
  }

  hire(): Engine {
    return showWork(new Engine(this.module));
  }

  enter(wanted: string): void {
    const name = Object.hasOwn(this.#views, wanted) ? wanted : "solve";
    this.view?.leave?.();
    this.showing = document.body.dataset.showing = name;
    remember("view", name);
    for (const tab of all("[data-view]")) tab.ariaCurrent = String(tab.dataset.view === name);
    for (const part of all("[data-in]")) part.hidden = !part.dataset.in?.split(" ").includes(name);
    element("panel").scrollTop = 0;
    this.stage.tool = this.view?.tool;
    this.stage.look = this.view?.look ?? {};
    this.stage.cursor = undefined;
    this.clear();
    this.refresh();
  }

  readonly refresh = (): void => {
    const coords = this.view?.coords;
    trouble.hide();
    for (const engine of this.engines) engine.release();
    this.stage.numberFrom(coords && firstNumber(coords.value));
    this.#expiry ??= setTimeout(() => this.clear(), GRACE_MS);
    this.run(async () => this.view?.refresh());
  };

  clear(): void {
    this.settle();
    this.stage.clear();
    this.view?.clear();
  }

  settle(): void {
    clearTimeout(this.#expiry);
    this.#expiry = undefined;
  }

  run(work: () => Promise<void>): void {
    work().catch((thrown) => {
      if (thrown instanceof Superseded) return;
      if (this.#expiry !== undefined) this.clear();
      const { message, unfinished } = explain(thrown).fault;
      const mender = this.studio.sketch.lacks === "start" ? "solve" : "draw";
      const finish = { label: "Finish it", take: () => this.enter(mender) };
      trouble.show(
        sentence(message),
        unfinished ? finish : { label: "Try again", take: this.refresh },
      );
    });
  }

  #follow(change: Change): void {
    this.stage.setSketch(this.studio.sketch);
    if (change !== "drawing") notice.hide();
    this.#showTitle();
    if (change !== "replaced") {
      this.refresh();
      return;
    }
    this.stage.zoom(0);
    this.enter(this.showing);
  }

  #showTitle(): void {
    const { sketch } = this.studio;
    document.title = `${titleOf(sketch)} · maze`;
    element("title").textContent = element("title").title = titleOf(sketch);
    element("measures").textContent = `${sketch.width} × ${sketch.height}`;
  }
}
