// A control for each of the reader's settings. What a control shows is all that its setting says.

import { label, optionsFor } from "../choices";
import { make } from "../dom";

export interface Field {
  node: HTMLElement;
  values(): string[];
  /** Makes room to say what a symbol means. */
  askAbout?(symbol: string): void;
}

type MakeField = (name: string, values: string[]) => Field;

/** Settings that are on or off, and so take no value. */
export const SWITCHES = ["costs", "collect"];

const POSITIONS = /[([]?\d+\s*,\s*\d+[)\]]?|[^\s,;]+/g;

function textBox(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return make("input", { spellcheck: false, autocapitalize: "off", ...properties });
}

/** A field that takes several values has a pattern that matches one. */
function text(placeholder: string, one = /.+/g): MakeField {
  return (name, values) => {
    const box = textBox({ placeholder, value: values.join(" ") });
    const isSpace = (): boolean => box.value === " " && one !== POSITIONS;
    return {
      node: make("label", {}, name, box),
      values: () => (isSpace() ? ["space"] : [...(box.value.trim().match(one) ?? [])]),
    };
  };
}

function choice(words: string, first?: string): MakeField {
  return (name, [value]) => {
    const list = make("select", {}, ...optionsFor(words));
    if (first) list.prepend(make("option", { value: "" }, first));
    const usual = list.options[0]?.value ?? "";
    list.value = value ?? usual;
    list.ariaLabel = name;
    return {
      node: make("label", {}, name, list),
      values: () => (list.value === usual ? [] : [list.value]),
    };
  };
}

const tick: MakeField = (name, values) => {
  const box = make("input", { type: "checkbox", checked: values.includes("true") });
  const node = make("label", { className: "tick" }, box, name);
  return { node, values: () => (box.checked ? ["true"] : []) };
};

function group(name: string, ...parts: (HTMLElement | string)[]): HTMLElement {
  return make("fieldset", { className: "parts" }, make("legend", {}, name), ...parts);
}

const shade: MakeField = (name, values) => {
  const placeholder = "dark, light or a colour";
  const box = textBox({ ariaLabel: name, placeholder, value: values.join(" ") });
  const picker = make("input", {
    type: "color",
    ariaLabel: `Pick the ${name.toLowerCase()}'s colour`,
  });
  picker.oninput = () => {
    box.value = picker.value;
  };
  return { node: group(name, box, picker), values: () => [...(box.value.match(/\S+/g) ?? [])] };
};

const size: MakeField = (name, [given = ""]) => {
  const boxes = ["columns", "rows"].map((placeholder, axis) => {
    const value = given.split("x")[axis] ?? "";
    return make("input", {
      type: "number",
      min: "1",
      placeholder,
      ariaLabel: `Number of ${placeholder}`,
      value,
    });
  });
  const isGiven = (): boolean => boxes.some((it) => it.value !== "");
  for (const box of boxes) {
    box.oninput = () => {
      for (const it of boxes) it.required = isGiven();
    };
  }
  const values = (): string[] => (isGiven() ? [boxes.map((it) => it.value).join("x")] : []);
  return { node: group(name, ...boxes), values };
};

/** A row for each symbol, and always an empty one after them. */
const meanings: MakeField = (name, values) => {
  const node = make("fieldset", { className: "wide meanings" }, make("legend", {}, name));
  const rows: { symbol: HTMLInputElement; meaning(): string }[] = [];
  const addRow = (value = "", given = ""): void => {
    const symbol = textBox({ ariaLabel: "Symbol", placeholder: "such as x or a-f", value });
    const isCost = /^\d+$/.test(given);
    const others = [
      new Option("Choose…", ""),
      ...optionsFor("meaning"),
      new Option("A cost", "cost"),
    ];
    const kind = make(
      "select",
      { ariaLabel: value ? `Meaning of ${value}` : "Meaning" },
      ...others,
    );
    const cost = make("input", { type: "number", min: "1", ariaLabel: "Cost", hidden: !isCost });
    [kind.value, cost.value] = isCost ? ["cost", given] : [given, "2"];
    const row = make("div", { className: "parts" }, symbol, "is", kind, cost);
    row.oninput = () => {
      cost.hidden = kind.value !== "cost";
      if (rows.every((it) => it.symbol.value !== "")) addRow();
    };
    const empty = rows.find((it) => it.symbol.value === "")?.symbol.parentElement;
    rows.push({ symbol, meaning: () => (kind.value === "cost" ? cost.value : kind.value) });
    node.insertBefore(row, empty ?? null);
  };
  addRow();
  for (const value of values) addRow(...(value.match(/^(.*)=(.*)$/)?.slice(1) ?? []));
  return {
    node,
    values: () =>
      rows
        .filter((it) => it.symbol.value && it.meaning())
        .map((it) => `${it.symbol.value}=${it.meaning()}`),
    askAbout: (symbol) => rows.some((it) => it.symbol.value === symbol) || addRow(symbol),
  };
};

const SYMBOLS = text("a symbol, or the word space", /\S+/g);
const AS_IN_FILE = "As the file says";

const FOR_ANY_FILE: Record<string, MakeField> = {
  start: text("such as 2,1 or top-left"),
  goal: text("such as 5,4 or bottom-right", POSITIONS),
  coords: choice("coords"),
  rules: choice("rules", AS_IN_FILE),
  diagonals: choice("diagonals", AS_IN_FILE),
  metric: choice("metric", AS_IN_FILE),
  edge: choice("edge", AS_IN_FILE),
  collect: tick,
};

const FOR_TEXT: Record<string, MakeField> = {
  wall: SYMBOLS,
  floor: SYMBOLS,
  "start-mark": text("such as S"),
  "goal-mark": text("such as F"),
  tile: meanings,
  ...FOR_ANY_FILE,
  costs: tick,
  bits: text("such as up=1,down=2,right=4,left=8"),
};

const FOR_PICTURES: Record<string, MakeField> = {
  wall: shade,
  floor: shade,
  cells: size,
  ...FOR_ANY_FILE,
};

/** The fields for a kind of file, by their settings, filled in with what has been said. */
export function fieldsFor(
  isPicture: boolean,
  said: (setting: string) => string[],
): Map<string, Field> {
  const makers = Object.entries(isPicture ? FOR_PICTURES : FOR_TEXT);
  return new Map(makers.map(([name, field]) => [name, field(label("setting", name), said(name))]));
}
