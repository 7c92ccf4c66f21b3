// The way in for a file, and the dialog in which one that cannot be read is put right.

import { button, byId, element, input, make } from "../dom";
import type { Engine } from "../engine";
import { explain, Superseded } from "../fault";
import { attempt } from "../notices";
import { pictureOf } from "../pixels";
import type { FaultReport } from "../protocol";
import { SAMPLES } from "../samples";
import type { Source, Work } from "../source";
import { recall, remember } from "../store/session";
import type { Bench } from "../views/view";
import { faultParts, pointOut, showNotes } from "./advice";
import { reveal } from "./dialog";
import { showGallery } from "./gallery";
import { read } from "./reading";
import { readingCards, readingsOf } from "./readings";
import { SettingsForm } from "./settings";
import { showShelf } from "./shelf";

const MOST_BYTES = 256 << 20;
/** A longer file is not offered for mending in the text box. */
const MOST_BYTES_SHOWN = 1 << 20;
const PREVIEW_SIDE = 480;

function typed(text: string, title = ""): Source {
  return { title, bytes: new TextEncoder().encode(text), settings: [] };
}

export class Opener {
  readonly #dialog = byId("open-dialog", HTMLDialogElement);
  readonly #text = byId("pasted", HTMLTextAreaElement);
  readonly #form = new SettingsForm();
  readonly #engine: Engine;
  /** The file that the dialog is about. Its settings are those of the form. */
  #subject = typed("");
  /** Whether the dialog holds anything that was typed and has not been opened. */
  #isTouched = false;
  #isDraft = false;

  /** The `background` engine paints the gallery. */
  constructor(
    private readonly bench: Bench,
    private readonly background: Engine,
  ) {
    this.#engine = bench.hire();
    button("open").onclick = () => {
      if (!this.#isTouched) this.#presentDraft();
      this.#reveal();
    };
    button("reread").onclick = () => {
      const { source = typed(""), lattice } = bench.studio.origin;
      this.#present(source, Boolean(lattice));
      byId("settings-more", HTMLDetailsElement).open = true;
      this.#reveal();
    };
    button("choose").onclick = () => input("file").click();
    input("file").onchange = () => {
      const file = input("file").files?.[0];
      if (file) void this.openFile(file);
      input("file").value = "";
    };
    this.#text.oninput = (event) => this.#followTyping(event);
    element("open-form").oninput = () => {
      this.#isTouched = true;
    };
    element("open-form").onsubmit = (event) => {
      event.preventDefault();
      void this.open({ ...this.#subject, settings: this.#form.settings });
    };
    const notesEngine = bench.hire();
    showNotes(bench, notesEngine);
    bench.studio.onChange((change) => change !== "drawing" && showNotes(bench, notesEngine));
  }

  async open(source: Source): Promise<void> {
    try {
      this.#adopt(await read(this.#engine.takeOver(), source));
    } catch (thrown) {
      if (!(thrown instanceof Superseded)) this.#refuse(source, explain(thrown).fault);
    }
  }

  async openFile(file: File): Promise<void> {
    const empty = typed("", file.name.replace(/(?<=.)\.\w+$/, ""));
    const bytes = file.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => undefined));
    const why = bytes === false ? "is too large for the page" : "cannot be read";
    if (bytes) await this.open({ ...empty, bytes: new Uint8Array(bytes) });
    else this.#refuse(empty, { message: `this file ${why}` });
  }

  #adopt(work: Work): void {
    const { keeper, studio, showing } = this.bench;
    const { source, notes = [] } = work.origin;
    if (source?.bytes === this.#subject.bytes) {
      if (this.#isDraft) remember("draft", "");
      this.#isTouched = false;
    }
    this.#dialog.close();
    keeper.open({
      ...work,
      origin: { ...work.origin, isSample: SAMPLES.some((it) => it === source) },
    });
    if (notes.length > 0 || studio.sketch.lacks || showing === "generate")
      this.bench.enter("solve");
  }

  #refuse(source: Source, fault: FaultReport): void {
    const { cures = [], place, field } = fault;
    if (source.bytes !== this.#subject.bytes) this.#present(source, fault.picture ?? false);
    element("open-fault").replaceChildren(...faultParts(fault));
    element("readings").replaceChildren();
    this.#reveal();
    this.#dialog.scrollTop = 0;
    this.#form.askFor(cures.flat());
    this.#form.blame(field);
    if (place && this.#text.value) pointOut(this.#text, place.line, place.column);
    void attempt(async () => {
      const readings = await readingsOf(this.#engine.takeOver(), source, cures);
      if (readings.length === 0 || source.bytes !== this.#subject.bytes) return;
      const question = readings.length === 1 ? "Is this your maze?" : "Which is your maze?";
      const cards = readingCards(readings, this.bench.stage.inks, (work) => this.#adopt(work));
      element("readings").replaceChildren(make("h3", {}, question), cards);
    });
  }

  #followTyping(event: Event): void {
    const { value } = this.#text;
    const isNew = value === "" || (event instanceof InputEvent && event.data === value);
    if (isNew) this.#present(typed(value), false, value);
    else this.#subject = typed(value, this.#subject.title);
    element("readings").replaceChildren();
    this.#isDraft = true;
    remember("draft", value);
  }

  #reveal(): void {
    if (this.#dialog.open) return;
    const { keeper, stage } = this.bench;
    reveal(this.#dialog);
    void showGallery(this.background, stage.inks, (sample) => this.open(sample));
    void attempt(() =>
      showShelf(keeper.library, stage.inks, (entry) => {
        this.#engine.release();
        this.#dialog.close();
        keeper.reopen(entry);
      }),
    );
  }

  #presentDraft(): void {
    this.#present(typed(recall("draft") ?? ""), false);
    this.#isDraft = true;
  }

  #present(source: Source, isPicture: boolean, text = isPicture ? "" : textOf(source)): void {
    [this.#subject, this.#isTouched, this.#isDraft] = [source, false, false];
    if (this.#text.value !== text) this.#text.value = text;
    this.#text.hidden = isPicture;
    element("open-subject").textContent = source.title;
    for (const id of ["open-fault", "readings", "preview"]) element(id).replaceChildren();
    this.#form.reset(source.settings, isPicture);
    if (isPicture) void attempt(() => this.#preview(source));
  }

  async #preview(source: Source): Promise<void> {
    const picture = await pictureOf(source.bytes);
    if (source !== this.#subject) return;
    const scale = picture ? PREVIEW_SIDE / Math.max(picture.width, picture.height) : 0;
    const [width, height] = [scale * (picture?.width ?? 0), scale * (picture?.height ?? 0)];
    const canvas = make("canvas", { width, height });
    if (picture) canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
    const onclick = (): void => this.#presentDraft();
    element("preview").replaceChildren(
      canvas,
      make("button", { type: "button", onclick }, "Paste text instead"),
    );
  }
}

function textOf({ bytes }: Source): string {
  return bytes.length <= MOST_BYTES_SHOWN && !bytes.includes(0)
    ? new TextDecoder().decode(bytes)
    : "";
}
