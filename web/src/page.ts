// Ties the maze, the stage and the views together.

import { all, button, element, isTyping } from "./dom";
import type { Engine } from "./engine";
import type { Keeper } from "./keeper";
import { attempt, dismiss } from "./notices";
import { HEADINGS } from "./sketch";
import { Stage } from "./stage/stage";
import type { Change, Studio } from "./studio";
import { Check } from "./views/check";
import { Draw } from "./views/draw";
import { clearSummary } from "./views/findings";
import { Generate } from "./views/generate";
import { Play } from "./views/play";
import { Solve } from "./views/solve";
import type { Bench, View } from "./views/view";
import { Watch } from "./views/watch";

export class Page implements Bench {
  readonly stage: Stage;
  readonly #views: Record<string, View>;
  #view: View | undefined;

  constructor(
    readonly studio: Studio,
    readonly keeper: Keeper,
    readonly engines: [Engine, Engine],
  ) {
    this.stage = new Stage(studio.sketch);
    this.#views = {
      solve: new Solve(this),
      draw: new Draw(this),
      watch: new Watch(this),
      play: new Play(this),
      check: new Check(this),
      generate: new Generate(this),
    };
    for (const tab of all("[data-view]")) tab.onclick = () => this.enter(tab.dataset.view ?? "");
    button("again").onclick = this.refresh;
    studio.onChange((change) => this.#follow(change));
    document.addEventListener("keydown", (event) => {
      if (this.#key(event)) event.preventDefault();
    });
    document.addEventListener("pointerdown", () => element("panes").classList.remove("keyed"));
    this.#showTitle();
  }

  enter(wanted: string): void {
    const name = wanted in this.#views ? wanted : "solve";
    this.#view?.leave?.();
    this.#view = this.#views[name];
    this.keeper.keep("view", name);
    for (const tab of all("[data-view]")) tab.ariaCurrent = String(tab.dataset.view === name);
    for (const part of all("[data-in]")) part.hidden = !part.dataset.in?.split(" ").includes(name);
    document.body.dataset.showing = name;
    this.engines[1].release();
    this.stage.tool = this.#view?.tool;
    this.stage.clear();
    this.refresh();
  }

  readonly refresh = (): void => {
    element("trouble").hidden = true;
    this.run(async () => this.#view?.refresh());
  };

  run(work: () => Promise<void>): void {
    void attempt(work, (message) => {
      element("trouble-text").textContent = message;
      element("trouble").hidden = false;
    });
  }

  #follow(change: Change): void {
    const { keeper, stage } = this;
    const { sketch } = this.studio;
    stage.setSketch(sketch);
    if (change !== "drawing") {
      keeper.keep("sketch", sketch.bytes);
      keeper.keep("opened", undefined);
      keeper.keep("actions", []);
      keeper.keep("beat", 0);
      dismiss();
    }
    if (change === "replaced") {
      stage.clear();
      stage.zoom(0);
      clearSummary();
    }
    this.#showTitle();
    this.refresh();
  }

  #showTitle(): void {
    const { settings, width, height } = this.studio.sketch;
    const title = settings.title || "Untitled maze";
    document.title = `${title} · maze`;
    element("title").textContent = title;
    element("measures").textContent = `${width} × ${height}`;
  }

  /** Returns whether the key was the page's. */
  #key(event: KeyboardEvent): boolean {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    element("panes").classList.add("keyed");
    if (document.querySelector("dialog[open]") || altKey) return false;
    if (ctrlKey || metaKey) {
      const isText = isTyping(target) && !(target as Element).matches("[type=radio], select");
      if (isText || !/^[yz]$/i.test(key)) return false;
      this.#view?.undo?.(shiftKey || key === "y");
      return true;
    }
    const isPressed = target instanceof Element && target.matches("button, summary, input");
    if (isTyping(target) || (isPressed && (key === " " || key === "Enter"))) return false;
    const heading = HEADINGS[key.match(/^Arrow(\w+)/)?.[1]?.toLowerCase() ?? ""];
    return this.#view?.key?.(event, heading) || this.stage.key(key, heading);
  }
}
