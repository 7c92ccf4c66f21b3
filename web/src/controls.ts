// The controls that outlive a reload.

import { recall, remember } from "./store/session";

/** Brings the controls inside any `data-keep` back as they were, and keeps them from now on. */
export function keepControls(): void {
  const selector = ":is([data-keep], [data-keep] *):is(input, select, textarea)";
  const controls = [...document.querySelectorAll<HTMLInputElement>(selector)];
  const isTicked = (it: HTMLInputElement): boolean => ["checkbox", "radio"].includes(it.type);
  const key = (it: HTMLInputElement): string => it.id || `${it.name} ${it.value}`;
  const keep = (): void => {
    const entries = controls.map((it) => [key(it), isTicked(it) ? it.checked : it.value]);
    remember("controls", Object.fromEntries(entries));
  };
  const kept = recall("controls");
  for (const control of controls) {
    const value = kept?.[key(control)];
    if (typeof value === "boolean") control.checked = value;
    if (typeof value === "string") control.value = value;
    control.addEventListener("input", keep);
  }
}

/** Sets a control as the user would. */
export function choose(control: HTMLTextAreaElement | HTMLSelectElement, value: string): void {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}
