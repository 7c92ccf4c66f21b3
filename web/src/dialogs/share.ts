// Every way out: links and files.

import { all, button, byId, element, input, make } from "../dom";
import type { Engine } from "../engine";
import { attempt } from "../notices";
import type { Studio } from "../studio";
import { sentence } from "../words";

/** Some programs cut a link that is longer. */
const SAFE_LINK = 2000;
const TYPES: Record<string, string> = { svg: "image/svg+xml", png: "image/png" };

function tell(message: string): void {
  element("shared").textContent = message;
}

export function offerSharing(studio: Studio, engine: Engine): void {
  const copy = async (plays: boolean): Promise<void> => {
    const ask = await engine.takeOver();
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
    const ask = await engine.takeOver();
    const wanted = { format, solved: input("with-route").checked };
    const { findings, bytes } = await ask("export", wanted, studio.sketch.bytes);
    const href = URL.createObjectURL(new Blob([bytes], { type: TYPES[format] ?? "" }));
    const words = studio.sketch.settings.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
    const name = `${words?.join("-").slice(0, 60) ?? "maze"}.${format}`;
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell([`Saved as ${name}.`, ...findings.losses.map((loss) => sentence(loss.text))].join(" "));
  };

  button("share").onclick = () => {
    tell("");
    input("link").hidden = true;
    byId("share-dialog", HTMLDialogElement).showModal();
  };
  button("copy-view").onclick = () => attempt(() => copy(false), tell);
  button("copy-play").onclick = () => attempt(() => copy(true), tell);
  for (const offer of all("[data-format]")) {
    offer.onclick = () => attempt(() => download(offer.dataset.format ?? ""), tell);
  }
}
