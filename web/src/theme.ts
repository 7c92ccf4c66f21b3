import { button } from "./dom";
import { ifAllowed } from "./store/session";

const KEY = "maze-theme";

/** Follows the system until the user chooses otherwise. `onChange` is called at once too. */
export function followTheme(onChange: () => void): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = button("theme");
  let choice = ifAllowed(() => localStorage.getItem(KEY));
  const isDark = (): boolean => (choice ? choice === "dark" : system.matches);
  const apply = (): void => {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    toggle.ariaPressed = String(isDark());
    onChange();
  };
  system.onchange = apply;
  toggle.onclick = () => {
    choice = isDark() ? "light" : "dark";
    apply();
    ifAllowed(() => localStorage.setItem(KEY, choice ?? ""));
  };
  apply();
}
