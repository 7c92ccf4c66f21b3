// Every way out: links, files and paper.

import { all, button, byId, element, input, make } from "../dom";
import type { Engine } from "../engine";
import { explain } from "../fault";
import { attempt } from "../notices";
import type { Bytes } from "../protocol";
import type { Studio } from "../studio";
import { sentence } from "../words";
import { reveal } from "./dialog";
import { offerPrinting } from "./print";

/** Some programs cut a link that is longer. */
const SAFE_LINK = 2000;
const TYPES: Record<string, string> = { svg: "image/svg+xml", png: "image/png" };

function tell(message: string): void {
  element("shared").textContent = message;
  element("shared").scrollIntoView({ block: "nearest" });
}

function save(bytes: Bytes, stem: string, format: string, remarks: string[]): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: TYPES[format] ?? "" }));
  make("a", { href, download: `${stem}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell([`Saved as ${stem}.${format}.`, ...remarks].join(" "));
}

export function offerSharing(studio: Studio, engine: Engine): void {
  const dialog = byId("share-dialog", HTMLDialogElement);
  const copy = async (plays: boolean): Promise<void> => {
    const ask = engine.takeOver();
    const { fragment } = (await ask("link", { plays }, studio.sketch.bytes)).findings;
    const link = input("link");
    link.value = new URL(`#${fragment}`, location.href).href;
    link.hidden = false;
    link.select();
    const warning = link.value.length > SAFE_LINK ? " It is long, and some apps may cut it." : "";
    try {
      await navigator.clipboard.writeText(link.value);
      tell(`The link is copied.${warning}`);
    } catch {
      tell(`Copy the link from the box.${warning}`);
    }
  };

  const download = async (format: string): Promise<void> => {
    const { bytes: sketch, settings } = studio.sketch;
    const stem =
      settings.title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "maze";
    try {
      const wanted = { format, solved: input("with-route").checked };
      const { findings, bytes } = await engine.takeOver()("export", wanted, sketch);
      save(
        bytes,
        stem,
        format,
        findings.losses.map((loss) => sentence(loss.text)),
      );
    } catch (thrown) {
      const { message, unfinished } = explain(thrown).fault;
      if (!unfinished) throw thrown;
      const why = `It is unfinished: ${message}. Until it is finished, only this page can open it.`;
      save(sketch, stem, "sketch", [why]);
    }
  };

  button("share").onclick = () => {
    tell("");
    input("link").hidden = true;
    reveal(dialog);
  };
  button("copy-view").onclick = () => attempt(() => copy(false), tell);
  button("copy-play").onclick = () => attempt(() => copy(true), tell);
  const print = offerPrinting(studio);
  button("print").onclick = () => attempt(() => print(), tell);
  button("print-answer").onclick = () => attempt(() => print(engine.takeOver()), tell);
  // What it would tell is of a maze that is no longer shown.
  studio.onChange((change) => change === "replaced" && dialog.close());
  for (const offer of all("[data-format]")) {
    offer.onclick = () => attempt(() => download(offer.dataset.format ?? ""), tell);
  }
}
