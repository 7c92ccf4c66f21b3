// The page takes the words for every choice from the libraries.

import { choices } from "../generated/maze_web";
import { make, select } from "./dom";
import { label } from "./words";

let known: Record<string, string[]> | undefined;

export function wordsFor(choice: string): string[] {
  known ??= JSON.parse(choices()) as Record<string, string[]>;
  return known[choice] ?? [];
}

export function offerChoices(): void {
  for (const list of document.querySelectorAll<HTMLSelectElement>("select[data-choice]")) {
    const { choice = "", except } = list.dataset;
    const words = wordsFor(choice).filter((word) => word !== except);
    list.append(...words.map((value) => make("option", { value }, label(choice, value))));
  }
  select("order").append(...orders("UDLR").map((order) => make("option", {}, order)));
}

function orders(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) =>
    orders(letters.replace(first, "")).map((it) => first + it),
  );
}
