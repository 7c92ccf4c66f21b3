// The other ways to read a file, as small pictures. Each cure that names its values is tried.

import { make } from "../dom";
import type { Ask } from "../engine";
import { Superseded } from "../fault";
import type { Inks } from "../paint/inks";
import { paintThumbnail, thumbnailCanvas } from "../paint/thumbnail";
import type { Cure, Setting } from "../protocol";
import { areEqual, decodeSketch } from "../sketch";
import type { Source, Work } from "../source";
import { SWITCHES } from "./fields";
import { read } from "./reading";

const MOST_TRIED = 6;
/** The ends are pointed at, and the spelling of positions changes no picture. */
const UNSEEN = ["start", "goal", "coords"];

export interface Reading {
  caption: string;
  work: Work;
}

function cured(source: Source, cure: Cure): Source {
  const added = cure.map((it): Setting => [it.setting, it.value ?? "true"]);
  const stays = ([name]: Setting): boolean =>
    name === "tile" || added.every((it) => it[0] !== name);
  return { ...source, settings: [...source.settings.filter(stays), ...added] };
}

/** The `known` readings, and then each different one that a cure leads to. */
export async function readingsOf(
  ask: Ask,
  source: Source,
  cures: Cure[],
  known: Reading[] = [],
): Promise<Reading[]> {
  const ready = cures
    .map((cure) => cure.filter((it) => !UNSEEN.includes(it.setting)))
    .filter((cure) => cure.every((it) => it.value !== null || SWITCHES.includes(it.setting)))
    .filter((cure) => cure.length > 0);
  const readings = [...known];
  for (const cure of ready.slice(0, MOST_TRIED)) {
    try {
      const work = await read(ask, cured(source, cure));
      const caption = cure.map((it) => it.label?.slice(1, -1) ?? it.setting).join(", ");
      if (!readings.some((it) => areEqual(it.work.sketch, work.sketch)))
        readings.push({ caption, work });
    } catch (thrown) {
      if (thrown instanceof Superseded) throw thrown;
    }
  }
  return readings;
}

export function readingCards(
  readings: Reading[],
  inks: Inks,
  choose: (work: Work) => void,
): HTMLElement {
  const cards = readings.map(({ caption, work }) => {
    const canvas = thumbnailCanvas();
    paintThumbnail(canvas, inks, decodeSketch(work.sketch));
    return make("button", { type: "button", onclick: () => choose(work) }, canvas, caption);
  });
  return make("div", { className: "thumbnails" }, ...cards);
}
