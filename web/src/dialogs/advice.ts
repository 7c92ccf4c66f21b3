// A reader's errors and notes.

import { button, element, iconButton, make } from "../dom";
import type { Engine } from "../engine";
import { attempt } from "../notices";
import type { FaultReport } from "../protocol";
import type { Bench } from "../views/view";
import { sentence } from "../words";
import { readingCards, readingsOf } from "./readings";

export function faultParts({ message, help, place }: FaultReport): HTMLElement[] {
  const parts: HTMLElement[] = [make("h3", {}, sentence(message))];
  if (place) {
    const [culprit = " ", ...rest] = place.after;
    parts.push(
      make("p", { className: "quiet" }, `Line ${place.line}, column ${place.column}`),
      make("pre", {}, place.before, make("mark", {}, culprit), rest.join("")),
    );
  }
  return [...parts, ...(help?.split("\n") ?? []).map((it) => make("p", {}, sentence(it)))];
}

/** Selects the faulty character in the text, and scrolls it to the middle of the box. */
export function pointOut(box: HTMLTextAreaElement, line: number, column: number): void {
  const lines = box.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n");
  box.setSelectionRange(before.length, before.length + (characters[column - 1]?.length ?? 0));
  // On a phone the focus would raise a keyboard over the message.
  if (matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
  const widest = lines.reduce((most, it) => Math.max(most, it.length), 1);
  box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
  box.scrollLeft = (column / widest) * box.scrollWidth - box.clientWidth / 2;
}

/** Shows the notes on the page's maze, and beside it any other reading that they name. */
export function showNotes({ studio, keeper, stage }: Bench, engine: Engine): void {
  const { work, origin } = studio;
  const { source, notes = [] } = origin;
  const closable = (...parts: HTMLElement[]): HTMLElement => {
    const card = make("div", { className: "card note" }, make("div", {}, ...parts));
    card.append(iconButton("close", "Dismiss", () => card.remove()));
    return card;
  };
  element("notes").replaceChildren(
    ...notes.map((it) => closable(make("p", {}, sentence(it.text)))),
  );
  button("reread").hidden = !source || Boolean(origin.isSample);
  const cures = notes.flatMap((it) => it.cures);
  if (!source || cures.length === 0) return;
  void attempt(async () => {
    const known = [{ caption: "As it was read", work }];
    const readings = await readingsOf(engine.takeOver(), source, cures, known);
    if (readings.length < 2 || studio.origin !== origin) return;
    const cards = readingCards(readings, stage.inks, (chosen) => {
      if (chosen === work) question.remove();
      else keeper.open(chosen);
    });
    const question = closable(make("h3", {}, "Which is your maze?"), cards);
    element("notes").prepend(question);
  });
}
