import type { Engine } from "../engine";
import type { KeyTaker } from "../keys";
import type { Tool } from "../stage/gestures";
import type { Look, Stage } from "../stage/stage";
import type { Keeper } from "../store/keeper";
import type { Studio } from "../studio";

/** What every view works with. */
export interface Bench {
  studio: Studio;
  stage: Stage;
  keeper: Keeper;
  /** They work for the present view, and drop that work when the view or the maze changes. */
  engines: [Engine, Engine];
  /** An engine of one's own, for work that is to outlast a view. */
  hire(): Engine;
  /** Does work of the present view. If it fails, a notice says so and offers to refresh. */
  run(work: () => Promise<void>): void;
  /** Has the present view begin again. */
  refresh(): void;
  /** Takes all results off the page. */
  clear(): void;
  /** Says that the results on the page are the present ones. Any others are soon cleared. */
  settle(): void;
  enter(view: string): void;
  /** The name of the present view. */
  readonly showing: string;
}

/** One of the things that can be done with a maze. Its controls are the section of its name. */
export interface View extends Partial<KeyTaker> {
  /** The view has been entered, or the maze has changed. */
  refresh(): Promise<void>;
  /** Takes its results out of the panel. */
  clear(): void;
  leave?(): void;
  /** Takes text that is pasted or dropped, which would otherwise be opened as a maze. */
  receive?(text: string): void;
  tool?: Tool;
  /** How it spells positions, if it tells any. The rows and columns are then numbered. */
  coords?: HTMLSelectElement;
  look?: Look;
}
