// The palette of the drawing view.

import { wordsFor } from "../choices";
import { chosen, element, input, make, select } from "../dom";
import type { Inks } from "../paint/inks";
import { paintFigure, paintPiece } from "../paint/marks";
import { miniature } from "../paint/miniature";
import type { Brush } from "../protocol";

/** Each brush with its name, and what it is for. */
const BRUSHES: Record<string, [name: string, use: string]> = {
  wall: ["Wall", "Drag to build. Begin on a wall to pull down."],
  floor: ["Erase", "Drag over tiles and walls to leave bare floor."],
  start: ["Start", "Put the start anywhere."],
  goal: ["Goal", "Add a goal, drag one elsewhere, or press one to remove it."],
  snow: ["Snow", "A move that enters snow ends there."],
  pit: ["Pit", "No move may enter a pit, and it stops no slide."],
  way: ["One-way", "A wall to every step but one in its direction."],
  portal: ["Portal", "Portals come in pairs. A move into one ends on the other."],
  gem: ["Gem", "A goal counts only once every gem is held."],
  key: ["Key", "Picked up in passing. It opens the doors with its letter."],
  door: ["Door", "A wall until the key with its letter is held."],
  cost: ["Cost", "Floor that costs more to enter."],
};

function tileOf(name: string): string {
  return { way: select("brush-way").value, cost: input("brush-cost").value || "1" }[name] ?? name;
}

export function offerBrushes(): void {
  const tools = Object.entries(BRUSHES).map(([value, [name]]) => {
    const radio = make("input", { type: "radio", name: "brush", value, checked: value === "wall" });
    const canvas = make("canvas", { id: `icon-${value}`, width: 80, height: 80 });
    return make("label", {}, radio, canvas, name);
  });
  element("brushes").append(...tools);
}

export function chosenBrush(): Brush {
  const [name, letter] = [chosen("brush"), select("brush-letter").value];
  if (name === "key") return { key: letter };
  if (name === "door") return { door: letter };
  return ["wall", "floor", "start", "goal"].includes(name) ? name : { tile: tileOf(name) };
}

/** Paints the icons, and shows what belongs to the chosen brush. */
export function showBrushes(inks: Inks): void {
  const letter = select("brush-letter").selectedIndex;
  for (const name of Object.keys(BRUSHES)) {
    const pen = miniature(element(`icon-${name}`) as HTMLCanvasElement, inks);
    const symbol = wordsFor(name)[letter] ?? null;
    if (name === "wall") pen.block(inks.wall, [0, 0], 0.86);
    else if (name === "floor") pen.faintly(0.5, () => pen.block(inks.wall, [0, 0], 0.8, 0.05));
    else if (name === "start" || name === "goal") paintFigure(pen, name, [0, 0], 0.44);
    else paintPiece(pen, { tile: tileOf(name), symbol }, [0, 0]);
  }
  const name = chosen("brush");
  element("brush-use").textContent = BRUSHES[name]?.[1] ?? "";
  select("brush-way").hidden = name !== "way";
  select("brush-letter").hidden = name !== "key" && name !== "door";
  input("brush-cost").hidden = name !== "cost";
}
