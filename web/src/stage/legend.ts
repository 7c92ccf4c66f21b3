// What the highlights on the stage mean.

import { element, make } from "../dom";
import type { Inks } from "../paint/inks";
import { paintEmblem, paintNext } from "../paint/marks";
import { miniature } from "../paint/miniature";
import { lightInk, type Sight } from "../paint/sight";

export class Legend {
  #shown = "";

  show(sights: Sight[], inks: Inks): void {
    const names = [...new Set(sights.flatMap((it) => it.legend))];
    if (sights.some((it) => typeof it.next === "number")) names.push("next");
    const captions = sights[0]?.captions ?? {};
    const subject = JSON.stringify([names, captions, inks.paper]);
    if (subject === this.#shown) return;
    this.#shown = subject;
    const entries = names.map((name) => {
      const swatch = make("canvas", { width: 48, height: 48 });
      const pen = miniature(swatch, inks);
      if (name === "next") paintNext(pen, [0, 0], 1.1);
      else {
        pen.block(lightInk(inks, name), [0, 0], 1.2);
        paintEmblem(pen, name, [0, 0]);
      }
      return make("li", {}, swatch, captions[name] ?? name);
    });
    element("legend").replaceChildren(...entries);
  }
}
