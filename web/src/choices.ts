// The page takes the words for every choice from the libraries.

import { choices } from "../generated/maze_web";
import { make, select } from "./dom";

let known: Record<string, [word: string, label: string][]> | undefined;

function listed(choice: string): [word: string, label: string][] {
  known ??= JSON.parse(choices()) as typeof known;
  return known?.[choice] ?? [];
}

export function wordsFor(choice: string): string[] {
  return listed(choice).map(([word]) => word);
}

export function label(choice: string, word: string): string {
  return listed(choice).find((it) => it[0] === word)?.[1] ?? word;
}

export function optionsFor(choice: string): HTMLOptionElement[] {
  return listed(choice).map(([value, text]) => make("option", { value }, text));
}

export function offerChoices(): void {
  for (const list of document.querySelectorAll<HTMLSelectElement>("select[data-choice]")) {
    const { choice = "", except } = list.dataset;
    list.append(...optionsFor(choice).filter((it) => it.value !== except));
  }
  select("order").append(...orders("UDLR").map((order) => make("option", {}, order)));
}

function orders(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) =>
    orders(letters.replace(first, "")).map((it) => first + it),
  );
}
