// A reader's notes and errors, each remedy as a control.

import { wordsFor } from "../choices";
import { make } from "../dom";
import type { FaultReport, Note, Remedy, Setting } from "../protocol";
import { sentence } from "../words";

type Apply = (setting: Setting) => void;

/** Settings that are on or off, and so take no value. */
const SWITCHES = ["costs", "collect"];

const EXAMPLES: Record<string, string> = {
  start: "2,1",
  goal: "5,4",
  wall: "#",
  floor: ".",
  tile: "a-f=gem",
  cells: "20x10",
  bits: "up=1,down=2,right=4,left=8",
};

const KINDS = "wall floor start goal snow pit up down left right portal gem key door".split(" ");

/** The values to choose from, if they are few. */
function valuesFor({ setting, value }: Remedy): string[] {
  if (!value?.endsWith("=KIND")) return wordsFor(setting);
  return KINDS.map((kind) => value.replace(/KIND$/, kind));
}

export function remedyControl(remedy: Remedy, apply: Apply): HTMLElement {
  const { setting, value } = remedy;
  const values = valuesFor(remedy);
  const option = (it: string): HTMLElement => make("option", { selected: it === value }, it);
  const placeholder = EXAMPLES[setting] ?? "";
  const field =
    values.length > 0
      ? make("select", {}, ...values.map(option))
      : make("input", { value: value ?? "", placeholder, required: true, spellcheck: false });
  field.ariaLabel = setting;
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    apply([setting, SWITCHES.includes(setting) ? "true" : field.value]);
  };
  const label = make("label", {}, setting, ...(SWITCHES.includes(setting) ? [] : [field]));
  return make("form", { className: "remedy", onsubmit }, label, make("button", {}, "Apply"));
}

function controls(remedies: Remedy[], apply: Apply): HTMLElement[] {
  const different = new Map(remedies.map((it) => [`${it.setting} ${it.value}`, it]));
  const forms = [...different.values()].map((it) => remedyControl(it, apply));
  return forms.length > 0 ? [make("div", { className: "remedies" }, ...forms)] : [];
}

export function noteCard({ text, remedies }: Note, apply: Apply): HTMLElement {
  const words = make("p", {}, sentence(text));
  return make("div", { className: "card" }, words, ...controls(remedies, apply));
}

export function faultParts(fault: FaultReport, apply: Apply): HTMLElement[] {
  const { message, help, place, remedies = [] } = fault;
  const parts: HTMLElement[] = [make("h3", {}, sentence(message))];
  if (place) {
    const [culprit = " ", ...rest] = place.after;
    parts.push(
      make("p", { className: "quiet" }, `Line ${place.line}, column ${place.column}`),
      make("pre", {}, place.before, make("mark", {}, culprit), rest.join("")),
    );
  }
  if (help) parts.push(make("p", {}, sentence(help)));
  return [...parts, ...controls(remedies, apply)];
}
