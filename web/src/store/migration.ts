// Release 0.1.1 kept one maze for each tab, under the keys `[tab, name]`. They move to the library.

import type { Action, Bytes } from "../protocol";
import type { Source } from "../source";
import { sketchFrom } from "../studio";
import { entryOf, finished, type Library } from "./library";
import {
  type Bookmark,
  hasVisited,
  ifAllowed,
  isKnownTab,
  type Remembered,
  remember,
} from "./session";

const NAME = "maze-v1";

interface Tab {
  sketch?: Bytes;
  opened?: { source: Source; notes: { text: string }[] };
  view?: string;
  controls?: Remembered["controls"];
  actions?: Action[];
  beat?: number;
  /** Stands in place of a sketch that has moved, for a tab that has yet to be reloaded. */
  moved?: Pick<Bookmark, "id" | "changed">;
}

export async function migrate(library: Library): Promise<void> {
  const names = ifAllowed(() => localStorage.getItem(NAME))?.split(" ");
  if (!names) return;
  const database = await finished(indexedDB.open(NAME));
  const open = (): IDBObjectStore => database.transaction(NAME, "readwrite").objectStore(NAME);
  const own = sessionStorage.getItem(NAME) ?? (hasVisited() ? undefined : names[0]);
  // The latest tab comes last, and so stands first in the list.
  for (const name of database.objectStoreNames.contains(NAME) ? names.toReversed() : []) {
    const entries = await finished(open().getAll(IDBKeyRange.bound([name], [name, []])));
    const tab: Tab = Object.fromEntries(entries);
    const sketch = ifAllowed(() => tab.sketch && sketchFrom(tab.sketch).bytes);
    const notes = tab.opened?.notes.map(({ text }) => ({ text, cures: [] })) ?? [];
    const entry = sketch && entryOf({ sketch, origin: { ...tab.opened, notes } });
    if (entry) tab.moved = { id: entry.card.id, changed: entry.card.changed };
    if (entry && (await library.put(entry))) {
      const store = open();
      store.put(["moved", tab.moved], [name, "moved"]);
      store.delete([name, "opened"]);
      await finished(store.delete([name, "sketch"]));
    }
    if (name === own && !isKnownTab()) resume(tab);
  }
  database.close();
}

function resume({ moved, actions = [], beat = 0, view, controls }: Tab): void {
  if (moved) remember("bookmark", { ...moved, actions, beat });
  if (view) remember("view", view);
  if (controls) remember("controls", controls);
}
