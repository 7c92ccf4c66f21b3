// The one maze of the page, and every way in which it changes.

import { SketchEditor } from "../generated/maze_web";
import type { Bytes, Edit } from "./protocol";
import { decodeSketch, type Sketch } from "./sketch";

/** A stroke that is still under way is `drawing`, and so is one that came to nothing. */
export type Change = "drawing" | "edited" | "replaced";

export class Studio {
  sketch: Sketch;
  #settled: Bytes;
  readonly #editor: SketchEditor;
  readonly #listeners: ((change: Change) => void)[] = [];

  constructor(bytes: Bytes) {
    this.#editor = new SketchEditor(bytes);
    // An earlier release may have stored these bytes, without all that painting needs.
    this.sketch = decodeSketch(this.#editor.sketch() as Bytes);
    this.#settled = this.sketch.bytes;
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

  /** Shows an edit in place of the one that is under way. */
  preview(edit: Edit): void {
    this.#editor.attempt(JSON.stringify(edit));
    this.#announce("drawing");
  }

  /** Makes an edit, or ends the one that is under way, as a step that can be undone. */
  commit(edit?: Edit): void {
    try {
      if (edit) this.#editor.attempt(JSON.stringify(edit));
    } finally {
      this.#editor.commit();
      this.#announce("edited");
    }
  }

  replace(bytes: Bytes): void {
    this.#editor.replace(bytes);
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

  #announce(change: Change): void {
    this.sketch = decodeSketch(this.#editor.sketch() as Bytes);
    const isIdle = change === "edited" && areEqual(this.#settled, this.sketch.bytes);
    if (change !== "drawing") this.#settled = this.sketch.bytes;
    for (const listener of this.#listeners) listener(isIdle ? "drawing" : change);
  }
}

function areEqual(some: Bytes, others: Bytes): boolean {
  return some.length === others.length && some.every((byte, index) => byte === others[index]);
}
