import { element, make } from "../dom";
import type { Engine } from "../engine";
import { attempt } from "../notices";
import type { Inks } from "../paint/inks";
import { miniature } from "../paint/miniature";
import { paintPicture } from "../paint/picture";
import { BARE } from "../paint/sight";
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
    const canvas = make("canvas", { width: 280, height: 200 });
    const card = make("button", { onclick: () => open(sample) }, canvas, sample.title);
    return { sample, canvas, card };
  });
  element("gallery").replaceChildren(...entries.map((it) => it.card));
  await attempt(async () => {
    const ask = await engine.takeOver();
    for (const { sample, canvas } of entries) {
      const sketch = decodeSketch((await read(ask, sample)).bytes);
      paintPicture(miniature(canvas, inks, sketch.width, sketch.height), sketch, BARE);
    }
  });
}
