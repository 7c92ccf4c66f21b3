import type { Engine } from "../engine";
import type { Keeper } from "../keeper";
import type { Point } from "../sketch";
import type { Tool } from "../stage/gestures";
import type { Stage } from "../stage/stage";
import type { Studio } from "../studio";

/** What every view works with. */
export interface Bench {
  studio: Studio;
  stage: Stage;
  keeper: Keeper;
  /** One for each pane. */
  engines: [Engine, Engine];
  /** Does work of the present view. If it fails, the panel says so and offers to refresh. */
  run(work: () => Promise<void>): void;
  /** Has the present view begin again. */
  refresh(): void;
  enter(view: string): void;
}

/** One of the things that can be done with a maze. Its controls are the section of its name. */
export interface View {
  /** The view has been entered, or the maze has changed. */
  refresh(): Promise<void>;
  leave?(): void;
  /** Ctrl+Z, or its opposite. */
  undo?(redoes: boolean): void;
  tool?: Tool;
  /** Returns whether the key was the view's. An arrow comes with its heading. */
  key?(event: KeyboardEvent, heading: Point | undefined): boolean;
}
