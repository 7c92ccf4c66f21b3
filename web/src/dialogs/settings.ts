// The reader's settings, as one form. Those that matter for this file stand in view, and the rest
// are folded away.

import { byId, element } from "../dom";
import type { Remedy, Setting } from "../protocol";
import { type Field, fieldsFor } from "./fields";

export class SettingsForm {
  #fields = new Map<string, Field>();

  get settings(): Setting[] {
    return [...this.#fields].flatMap(([name, field]) =>
      field.values().map((it): Setting => [name, it]),
    );
  }

  reset(settings: Setting[], isPicture: boolean): void {
    const said = (name: string): string[] =>
      settings.filter((it) => it[0] === name).map((it) => it[1]);
    this.#fields = fieldsFor(isPicture, said);
    element("settings-asked").replaceChildren();
    element("settings-other").replaceChildren(...[...this.#fields.values()].map((it) => it.node));
    byId("settings-more", HTMLDetailsElement).open = false;
    for (const [name] of settings) this.#bringOut(name);
  }

  /** Brings out the fields that the reader speaks of. No field ever goes away, or loses its value. */
  askFor(remedies: Remedy[]): void {
    for (const { setting, symbol } of remedies) {
      const field = this.#bringOut(setting);
      if (symbol) field?.askAbout?.(symbol);
    }
  }

  /** Marks the one field whose value makes no sense, if there is one. */
  blame(setting: string | undefined): void {
    for (const [name, { node }] of this.#fields) {
      const control = node.querySelector<HTMLElement>("input, select");
      if (control) control.ariaInvalid = String(name === setting);
      if (name === setting && this.#bringOut(name)) control?.focus({ preventScroll: true });
    }
  }

  #bringOut(setting: string): Field | undefined {
    const [field, asked] = [this.#fields.get(setting), element("settings-asked")];
    if (field && field.node.parentElement !== asked) asked.append(field.node);
    return field;
  }
}
