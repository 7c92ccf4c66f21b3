// Whose a key is. A control that was clicked keeps the focus, but the keys are still the maze's.
// Only someone who came to a control with Tab means to work it by keys.

import { element, isTyping } from "./dom";
import { HEADINGS, type Point } from "./sketch";

const OWN_KEYS: [controls: string, keys: RegExp][] = [
  ["button, summary, [type=checkbox]", /^ $/],
  ["select, [type=radio], [type=range]", /^(Arrow.*|Home|End)$/],
  ["select", /^\w$/],
];

export interface KeyTaker {
  /** Returns whether the key was taken. An arrow comes with its heading. */
  key(event: KeyboardEvent, heading: Point | undefined): boolean;
  /** Ctrl+Z, or its opposite. */
  undo(redoes: boolean): void;
}

export function followKeys(taker: KeyTaker): void {
  const panes = element("panes");
  let isTabbing = false;

  const isTaken = (event: KeyboardEvent): boolean => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (document.querySelector("dialog[open]") || altKey || isTyping(target)) return false;
    if (ctrlKey || metaKey) {
      if (!/^[yz]$/i.test(key)) return false;
      taker.undo(shiftKey || key === "y");
      return true;
    }
    const isOn = (controls: string): boolean =>
      target instanceof Element && target.matches(controls);
    if (key === "Enter" && isOn("button, summary, select, input")) return false;
    if (isTabbing && OWN_KEYS.some(([controls, keys]) => isOn(controls) && keys.test(key)))
      return false;
    if (!taker.key(event, HEADINGS[key.match(/^Arrow(\w+)/)?.[1]?.toLowerCase() ?? ""]))
      return false;
    panes.focus({ preventScroll: true });
    return true;
  };

  document.addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    panes.classList.add("keyed");
    panes.classList.toggle("tabbed", isTabbing);
    if (isTaken(event)) event.preventDefault();
  });
  document.addEventListener("pointerdown", () => {
    isTabbing = false;
    panes.classList.remove("keyed", "tabbed");
  });
}
