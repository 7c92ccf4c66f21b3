// The controls that outlive a reload.

import type { Keeper } from "./keeper";

/** Brings the controls inside any `data-keep` back as they were, and keeps them from now on. */
export function keepControls(keeper: Keeper): void {
  const selector = ":is([data-keep], [data-keep] *):is(input, select, textarea)";
  const controls = [...document.querySelectorAll<HTMLInputElement>(selector)];
  const isTicked = (it: HTMLInputElement): boolean => ["checkbox", "radio"].includes(it.type);
  const key = (it: HTMLInputElement): string => it.id || `${it.name} ${it.value}`;
  const keep = (): void => {
    const entries = controls.map((it) => [key(it), isTicked(it) ? it.checked : it.value]);
    keeper.keep("controls", Object.fromEntries(entries));
  };
  for (const control of controls) {
    const value = keeper.kept.controls?.[key(control)];
    if (typeof value === "boolean") control.checked = value;
    if (typeof value === "string") control.value = value;
    control.addEventListener("input", keep);
  }
}

/** Sets a control as the user would. */
export function choose(control: HTMLInputElement | HTMLSelectElement, value: string): void {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}
