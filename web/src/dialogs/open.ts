// Every way in for a file: chosen, dropped, pasted or from the gallery.

import { button, byId, element, input, isTyping, make, select } from "../dom";
import type { Engine } from "../engine";
import { explain, Fault, Superseded } from "../fault";
import type { Setting } from "../protocol";
import { type Source, withSetting } from "../source";
import type { Bench } from "../views/view";
import { faultParts, noteCard, remedyControl } from "./advice";
import { showGallery } from "./gallery";
import { read } from "./reading";

const MOST_BYTES = 256 << 20;
/** A longer file is not offered for mending in the text box. */
const MOST_BYTES_SHOWN = 200_000;

export class Opener {
  readonly #dialog = byId("open-dialog", HTMLDialogElement);
  readonly #text = byId("pasted", HTMLTextAreaElement);
  /** What the dialog's settings apply to. */
  #source: Source = { title: "", bytes: new Uint8Array(), settings: [] };

  constructor(
    private readonly bench: Bench,
    private readonly engine: Engine,
    private readonly galleryEngine: Engine,
  ) {
    button("open").onclick = () => {
      this.#present(bench.keeper.kept.opened?.source ?? this.#source);
      this.#reveal();
    };
    button("choose").onclick = () => input("file").click();
    input("file").onchange = () => {
      void this.#openFile(input("file").files?.[0]);
      input("file").value = "";
    };
    this.#text.oninput = (event) => {
      const isNew = event instanceof InputEvent && event.data === this.#text.value;
      const { title, settings } = isNew ? { title: "", settings: [] } : this.#source;
      this.#source = { title, settings, bytes: new TextEncoder().encode(this.#text.value) };
      this.#showSettings();
    };
    button("open-pasted").onclick = () => this.open(this.#source);
    select("setting").oninput = () => this.#showSettings();
    this.#acceptDrops();
  }

  async open(source: Source): Promise<void> {
    await this.#guarded(source, async () => {
      const { findings, bytes } = await read(await this.engine.takeOver(), source);
      const { studio, keeper } = this.bench;
      studio.replace(bytes);
      keeper.keep("opened", { source, notes: findings.notes });
      this.#dialog.close();
      this.showNotes();
      if (findings.notes.length > 0 || keeper.kept.view === "generate") this.bench.enter("solve");
    });
  }

  showNotes(): void {
    const { source, notes = [] } = this.bench.keeper.kept.opened ?? {};
    const apply = (setting: Setting): void =>
      void (source && this.open(withSetting(source, setting)));
    element("notes").replaceChildren(...notes.map((note) => noteCard(note, apply)));
  }

  async #guarded(source: Source, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      if (thrown instanceof Superseded) return;
      this.#present(source);
      const apply = (setting: Setting): void => void this.open(withSetting(this.#source, setting));
      element("open-fault").replaceChildren(...faultParts(explain(thrown).fault, apply));
      this.#reveal();
      element("open-fault").scrollIntoView({ block: "nearest" });
    }
  }

  async #openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const source = { title: file.name.replace(/(?<=.)\.\w+$/, ""), settings: [] };
    await this.#guarded({ ...source, bytes: new Uint8Array() }, async () => {
      if (file.size > MOST_BYTES)
        throw new Fault({ message: "this file is too large for the page" });
      await this.open({ ...source, bytes: new Uint8Array(await file.arrayBuffer()) });
    });
  }

  #openTransfer(transfer: DataTransfer | null): void {
    const bytes = new TextEncoder().encode(transfer?.getData("text/plain"));
    if (transfer?.files[0]) void this.#openFile(transfer.files[0]);
    else if (bytes.length > 0) void this.open({ title: "", bytes, settings: [] });
  }

  #acceptDrops(): void {
    const isOurs = (target: EventTarget | null, transfer: DataTransfer | null): boolean =>
      !isTyping(target) || (transfer?.types.includes("Files") === true && target === this.#text);
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (isOurs(target, clipboardData)) this.#openTransfer(clipboardData);
    });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, (event) => {
        if (isTyping(event.target) && !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type === "drop") this.#openTransfer(event.dataTransfer);
      });
    }
  }

  #reveal(): void {
    if (this.#dialog.open) return;
    this.#dialog.showModal();
    void showGallery(this.galleryEngine, this.bench.stage.inks, (sample) => this.open(sample));
  }

  #present(source: Source): void {
    this.#source = source;
    const isText = source.bytes.length <= MOST_BYTES_SHOWN && !source.bytes.includes(0);
    this.#text.value = isText ? new TextDecoder().decode(source.bytes) : "";
    element("open-fault").replaceChildren();
    this.#showSettings();
  }

  #showSettings(): void {
    const chips = this.#source.settings.map((setting) => {
      const words = setting.join(" ").trim();
      const onclick = (): void => {
        const settings = this.#source.settings.filter((it) => it !== setting);
        this.#source = { ...this.#source, settings };
        this.#showSettings();
      };
      return make("button", { onclick, ariaLabel: `Remove ${words}` }, `${words} ×`);
    });
    element("settings-given").replaceChildren(...chips);
    const add = (setting: Setting): void => {
      this.#source = withSetting(this.#source, setting);
      this.#showSettings();
    };
    const control = remedyControl({ setting: select("setting").value, value: null }, add);
    element("setting-value").replaceChildren(control);
  }
}
