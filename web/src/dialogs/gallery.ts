import { element, make } from "../dom";
import type { Engine } from "../engine";
import { attempt } from "../notices";
import type { Inks } from "../paint/inks";
import { paintThumbnail, thumbnailCanvas } from "../paint/thumbnail";
import { SAMPLES } from "../samples";
import { decodeSketch } from "../sketch";
import type { Source } from "../source";
import { read } from "./reading";

export async function showGallery(
  engine: Engine,
  inks: Inks,
  open: (sample: Source) => void,
): Promise<void> {
  const entries = SAMPLES.map((sample) => {
    const canvas = thumbnailCanvas();
    const card = make("button", { onclick: () => open(sample) }, canvas, sample.title);
    return { sample, canvas, card };
  });
  element("gallery").replaceChildren(...entries.map((it) => it.card));
  await attempt(async () => {
    const ask = engine.takeOver();
    for (const { sample, canvas } of entries) {
      paintThumbnail(canvas, inks, decodeSketch((await read(ask, sample)).sketch));
    }
  });
}
