// The maze on paper: one page for the puzzle, and if it is wanted one for the answer.

import { element, make } from "../dom";
import type { Ask } from "../engine";
import { readInks } from "../paint/inks";
import { BARE, type Sight, sightOf } from "../paint/sight";
import { paintThumbnail } from "../paint/thumbnail";
import { type Sketch, titleOf } from "../sketch";
import type { Studio } from "../studio";
import { plural, short } from "../words";

/** The longer side of the picture in pixels: about 300 to the inch. */
const SIDE = 2400;
/** The most pixels for a cell, so that a tiny maze does not fill the page. */
const LARGEST_CELL = 240;

function page(sketch: Sketch, heading: string, text: string, sight: Sight): HTMLElement {
  const inks = readInks("light");
  const cell = Math.min(LARGEST_CELL, SIDE / Math.max(sketch.width, sketch.height));
  const pixels = (cells: number): number => Math.ceil(cell * (cells + 0.2)) + 60;
  const canvas = make("canvas", { width: pixels(sketch.width), height: pixels(sketch.height) });
  canvas.style.maxWidth = `${Math.min(100, (100 * canvas.width) / SIDE)}%`;
  paintThumbnail(canvas, { ...inks, floor: inks.paper, ice: inks.paper }, sketch, sight, 3);
  return make("article", {}, make("h2", {}, heading), make("p", {}, text), canvas);
}

function puzzlePage(sketch: Sketch): HTMLElement {
  return page(sketch, titleOf(sketch), "", BARE);
}

async function answerPage(sketch: Sketch, ask: Ask): Promise<HTMLElement> {
  const reply = await ask("solve", { coords: "xy1" }, sketch.bytes);
  const { route } = reply.findings;
  const price = route && route.metric !== "moves" ? `, ${route.metric} ${short(route.cost)}` : "";
  const text = route ? `${plural(route.moves, "move")}${price}.` : "There is no solution.";
  return page(sketch, `${titleOf(sketch)}: the answer`, text, sightOf(reply));
}

/** Has the browser's own Print print the puzzle, and gives a way to print it with its answer. */
export function offerPrinting(studio: Studio): (ask?: Ask) => Promise<void> {
  let answer: HTMLElement[] = [];
  addEventListener("beforeprint", () => {
    element("printout").replaceChildren(puzzlePage(studio.sketch), ...answer.splice(0));
  });
  studio.onChange(() => answer.splice(0));
  return async (ask) => {
    const { sketch } = studio;
    const pages = ask ? [await answerPage(sketch, ask)] : [];
    if (sketch !== studio.sketch) return;
    answer = pages;
    print();
  };
}
