// The maze that is on the page, and every way in which it changes.

import { SketchEditor } from "../generated/maze_web";
import type { Bytes, Edit } from "./protocol";
import { areEqual, decodeSketch, type Sketch } from "./sketch";
import type { Origin, Work } from "./source";

/** A stroke that is still under way is `drawing`, and so is one that came to nothing. */
export type Change = "drawing" | "edited" | "replaced";

/** Checks bytes that any release may have stored, and adds what painting needs. */
export function sketchFrom(bytes: Bytes, edit?: Edit): Sketch {
  const editor = new SketchEditor(bytes);
  try {
    if (edit) editor.attempt(JSON.stringify(edit));
    return decodeSketch(editor.sketch() as Bytes);
  } finally {
    editor.free();
  }
}

export class Studio {
  sketch: Sketch;
  origin: Origin;
  /** The sketch without the edit that is under way. */
  #settled: Sketch;
  #editor: SketchEditor;
  readonly #listeners: ((change: Change) => void)[] = [];

  constructor({ sketch, origin }: Work) {
    this.#editor = new SketchEditor(sketch);
    this.sketch = this.#settled = decodeSketch(this.#editor.sketch() as Bytes);
    this.origin = origin;
  }

  get work(): Work {
    return { sketch: this.#settled.bytes, origin: this.origin };
  }

  get canUndo(): boolean {
    return this.#editor.canUndo;
  }

  get canRedo(): boolean {
    return this.#editor.canRedo;
  }

  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** Shows an edit in place of the one that is under way. Only `commit` tells why one is refused. */
  preview(edit: Edit): void {
    try {
      this.#editor.attempt(JSON.stringify(edit));
    } catch (thrown) {
      if (typeof thrown !== "string") throw thrown;
    }
    this.#announce("drawing");
  }

  /** Makes an edit in place of the one that is under way, as a step that can be undone. */
  commit(edit: Edit): void {
    try {
      this.#editor.attempt(JSON.stringify(edit));
    } finally {
      this.#editor.commit();
      this.#announce("edited");
    }
  }

  /** Drops the edit that is under way. */
  abandon(): void {
    this.commit({ edit: "fence", stroke: [] });
  }

  replace({ sketch, origin }: Work): void {
    const editor = new SketchEditor(sketch);
    this.#editor.free();
    [this.#editor, this.origin] = [editor, origin];
    this.#announce("replaced");
  }

  undo(): void {
    this.#editor.undo();
    this.#announce("edited");
  }

  redo(): void {
    this.#editor.redo();
    this.#announce("edited");
  }

  #announce(wanted: Change): void {
    const [before, sketch] = [this.#settled, decodeSketch(this.#editor.sketch() as Bytes)];
    const change = wanted === "edited" && areEqual(before.bytes, sketch.bytes) ? "drawing" : wanted;
    this.sketch = sketch;
    if (change !== "drawing") this.#settled = sketch;
    if (change === "edited") {
      // The file and its picture still show the maze, as long as only its ends or rules change.
      const { source, lattice = null } = this.origin;
      const isAlike = before.width === sketch.width && areEqual(before.cells, sketch.cells);
      this.origin = source && isAlike ? { source, lattice } : {};
    }
    for (const listener of this.#listeners) listener(change);
  }
}
