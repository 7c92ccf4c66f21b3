// Two films run on one clock, so that the search with less to do is seen to finish first.

import { label } from "../choices";
import { button, element, input, prefersStillness, select } from "../dom";
import { cellAt, type Point, placeOf } from "../sketch";
import type { Tool } from "../stage/gestures";
import { moveCursor } from "./cursor";
import { Reel } from "./reel";
import type { Bench, View } from "./view";

/** At the usual speed: the beats of a second, and the seconds within which even a long act ends. */
const SEARCH = { pace: 6, seconds: 15 };
const JOURNEY = { pace: 3, seconds: 6 };

export class Watch implements View {
  readonly coords = select("shown-coords");
  readonly look = { seams: true };
  readonly tool: Tool = {
    hover: (place) => this.#point(place),
    tap: (place) => this.#point(place),
  };
  #reels: Reel[] = [];
  /** The maze of the reels. */
  #filmed = "";
  #pointed: number | null = null;
  /** In beats, of which the last may have only begun. */
  #time = 0;
  #frame: number | undefined;

  constructor(private readonly bench: Bench) {
    element("script").oninput = () => {
      bench.keeper.mark({ beat: 0 });
      bench.refresh();
    };
    button("watch-play").onclick = () => this.#toggle();
    button("watch-first").onclick = () => this.#pauseAt(0);
    button("watch-back").onclick = () => this.#pauseAt(this.#beat - 1);
    button("watch-next").onclick = () => this.#pauseAt(this.#beat + 1);
    button("watch-last").onclick = () => this.#pauseAt(this.#last);
    input("scrub").oninput = () => this.#pauseAt(input("scrub").valueAsNumber);
    input("speed").oninput = () => this.#showSpeed();
  }

  get #beat(): number {
    return Math.floor(this.#time);
  }

  get #last(): number {
    return Math.max(0, ...this.#reels.map((reel) => reel.outline.last));
  }

  /** The beats of the longer search. */
  get #search(): number {
    return Math.max(...this.#reels.map((reel) => reel.outline.search));
  }

  /** Beats a second. */
  get #pace(): number {
    const search = this.#search;
    const [act, beats] = this.#time < search ? [SEARCH, search] : [JOURNEY, this.#last - search];
    return Math.max(act.pace, beats / act.seconds) * 2 ** input("speed").valueAsNumber;
  }

  async refresh(): Promise<void> {
    const { bench } = this;
    bench.clear();
    const algorithms = [select("algorithm").value, select("rival").value].filter(Boolean);
    const isRace = algorithms.length === 2;
    bench.stage.caption(...(isRace ? algorithms.map((it) => label("algorithm", it)) : []));
    this.#showSpeed();
    this.#filmed = bench.keeper.bookmark.id;
    const shots = algorithms.map((it, pane) => Reel.shoot(bench, pane as 0 | 1, it));
    this.#reels = await Promise.all(shots);
    input("scrub").max = String(this.#last);
    this.#pauseAt(bench.keeper.bookmark.beat);
    if (this.#beat === 0 && !prefersStillness()) this.#toggle();
  }

  clear(): void {
    this.#stop();
    this.#reels = [];
    this.#point(undefined);
    input("scrub").valueAsNumber = 0;
    element("moments").classList.remove("stacked");
    for (const id of ["moment-1", "moment-2", "scores-1", "scores-2"])
      element(id).replaceChildren();
  }

  leave(): void {
    const { keeper, stage } = this.bench;
    // If another maze has come, the bookmark is already that one's.
    if (this.#frame !== undefined && this.#filmed === keeper.bookmark.id)
      keeper.mark({ beat: this.#beat });
    this.clear();
    stage.caption();
  }

  key({ key, shiftKey }: KeyboardEvent, heading: Point | undefined): boolean {
    if (key === " ") this.#toggle();
    else if (heading && shiftKey)
      this.#point(placeOf(this.bench.studio.sketch, moveCursor(this.bench, heading)));
    else if (heading?.[0]) this.#pauseAt(this.#beat + heading[0]);
    else if (key === "Home" || key === "End") this.#pauseAt(key === "End" ? this.#last : 0);
    else return false;
    return true;
  }

  #point(place: Point | undefined): void {
    const { stage, studio } = this.bench;
    this.#pointed = (place && cellAt(studio.sketch, place)) ?? null;
    stage.pointed = this.#pointed === null ? undefined : placeOf(studio.sketch, this.#pointed);
    stage.redraw();
    if (this.#frame === undefined) this.#wind(0);
  }

  #toggle(): void {
    if (this.#frame !== undefined || this.#reels.length === 0) {
      this.#pauseAt(this.#beat);
      return;
    }
    if (this.#beat === this.#last) this.#time = 0;
    let before: number | undefined;
    const tick = (now: number): void => {
      // A tab that was hidden goes on where it was.
      const seconds = Math.min(0.25, (now - (before ?? now)) / 1000);
      const endOfAct = this.#time < this.#search ? this.#search : this.#last;
      before = now;
      this.#time = Math.min(endOfAct, this.#time + seconds * this.#pace);
      this.#frame = requestAnimationFrame(tick);
      if (this.#beat < this.#last) this.#wind(1000 / this.#pace);
      else this.#pauseAt(this.#last);
    };
    this.#frame = requestAnimationFrame(tick);
    this.#showPlaying(true);
  }

  #pauseAt(beat: number): void {
    if (this.#reels.length === 0) return;
    this.#stop();
    this.#time = Math.max(0, Math.min(beat, this.#last));
    this.bench.keeper.mark({ beat: this.#beat });
    this.#wind(0);
  }

  #stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#showPlaying(false);
  }

  #wind(beatMs: number): void {
    input("scrub").valueAsNumber = this.#beat;
    for (const reel of this.#reels) reel.wind(this.#beat, beatMs, this.#pointed);
  }

  #showPlaying(isPlaying: boolean): void {
    const play = button("watch-play");
    play.ariaLabel = play.title = isPlaying ? "Pause" : "Run";
    play.querySelector("use")?.setAttribute("href", isPlaying ? "#i-pause" : "#i-run");
    element("moments").ariaLive = isPlaying ? "off" : "polite";
  }

  #showSpeed(): void {
    const gear = input("speed").valueAsNumber;
    const speed = gear < 0 ? `1/${2 ** -gear}` : `${2 ** gear}×`;
    element("speed-shown").textContent = input("speed").ariaValueText = speed;
  }
}
