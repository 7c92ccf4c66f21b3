// What a tab remembers over a reload. A new tab begins where the latest one left off.

import type { Action } from "../protocol";

/** A maze of the library as it was at one time, and how far it has been played and watched. */
export interface Bookmark {
  id: string;
  changed: number;
  actions: Action[];
  beat: number;
}

export interface Remembered {
  bookmark: Bookmark;
  view: string;
  controls: Record<string, string | boolean>;
  /** Text that was typed to be opened. */
  draft: string;
}

const PREFIX = "maze-v2 ";

/** A browser may refuse storage, or have no room. The page works on without it. */
export function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Whether this tab has been here before. */
export function isKnownTab(): boolean {
  return Boolean(ifAllowed(() => sessionStorage.getItem(`${PREFIX}bookmark`)));
}

/** Whether any tab has. */
export function hasVisited(): boolean {
  return Boolean(ifAllowed(() => localStorage.getItem(`${PREFIX}bookmark`)));
}

export function recall<Name extends keyof Remembered>(name: Name): Remembered[Name] | undefined {
  return ifAllowed(() => {
    const json = sessionStorage.getItem(PREFIX + name) ?? localStorage.getItem(PREFIX + name);
    if (json !== null) sessionStorage.setItem(PREFIX + name, json);
    return JSON.parse(json ?? "null") ?? undefined;
  });
}

export function remember<Name extends keyof Remembered>(name: Name, value: Remembered[Name]): void {
  const json = JSON.stringify(value);
  ifAllowed(() => sessionStorage.setItem(PREFIX + name, json));
  ifAllowed(() => localStorage.setItem(PREFIX + name, json));
}
