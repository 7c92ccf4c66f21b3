// Which mazes the other tabs have open, so that no tab writes over the work of another.

import { randomId } from "./library";

interface News {
  tab: string;
  /** The maze that the tab has open now. */
  id: string | undefined;
  /** Whether it has just opened it, or has written to it. */
  event: "opened" | "saved" | "holds";
}

export class Tabs {
  readonly #channel = new BroadcastChannel("maze-v2");
  readonly #tab = randomId();
  readonly #others = new Map<string, string | undefined>();
  #id: string | undefined;
  #isOutdated = false;

  constructor() {
    this.#channel.onmessage = ({ data: { tab, id, event } }: MessageEvent<News>) => {
      this.#others.set(tab, id);
      if (id === this.#id && event === "opened") this.#tell(id, "holds");
      if (id === this.#id && event === "saved") this.#isOutdated = true;
    };
    addEventListener("pagehide", () => this.#tell(undefined, "holds"));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#tell(this.#id, "opened"));
  }

  /** Whether another tab has this tab's maze open, or has changed it since it was opened here. */
  get isShared(): boolean {
    return this.#isOutdated || [...this.#others.values()].includes(this.#id);
  }

  announce(id: string, event: "opened" | "saved"): void {
    [this.#id, this.#isOutdated] = [id, false];
    this.#tell(id, event);
  }

  #tell(id: string | undefined, event: News["event"]): void {
    this.#channel.postMessage({ tab: this.#tab, id, event } satisfies News);
  }
}
