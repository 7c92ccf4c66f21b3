import { button } from "./dom";

const KEY = "maze-theme";

/** Follows the system until the user chooses otherwise. `onChange` is called at once too. */
export function followTheme(onChange: () => void): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = button("theme");
  let choice = remembered();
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
    remembered(choice);
  };
  apply();
}

function remembered(choice?: string): string | null {
  try {
    if (choice) localStorage.setItem(KEY, choice);
    return localStorage.getItem(KEY);
  } catch {
    // The keeper has told the user that nothing is stored.
    return null;
  }
}
