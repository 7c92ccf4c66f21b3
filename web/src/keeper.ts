// What outlives a reload. Each tab keeps its own, and a new tab begins where the latest left off.

import type { Action, Bytes, Note } from "./protocol";
import type { Source } from "./source";

export interface Kept {
  sketch: Bytes;
  /** Where the sketch came from, until it is changed. */
  opened: { source: Source; notes: Note[] } | undefined;
  view: string;
  controls: Record<string, string | boolean>;
  actions: Action[];
  beat: number;
}

const NAME = "maze-v1";
const MOST_TABS = 12;

function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Keys are `[tab, name]`, and any array sorts after any name. */
function allOf(tab: string): IDBKeyRange {
  return IDBKeyRange.bound([tab], [tab, []]);
}

function recentTabs(): string[] {
  return localStorage.getItem(NAME)?.split(" ") ?? [];
}

export class Keeper {
  readonly kept: Partial<Kept> = {};
  #database: IDBDatabase | undefined;
  #tab = "";
  #hasFailed = false;

  /** `onFailure` is called once, if the browser will not store anything. */
  constructor(private readonly onFailure: () => void) {}

  async recall(): Promise<void> {
    try {
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
      this.#database = await finished(opening);
      const own = sessionStorage.getItem(NAME);
      this.#tab = own ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
      sessionStorage.setItem(NAME, this.#tab);
      const store = this.#database.transaction(NAME).objectStore(NAME);
      const entries = await finished(store.getAll(allOf(own ?? recentTabs()[0] ?? "")));
      Object.assign(this.kept, Object.fromEntries(entries));
      if (!own) this.#write(entries);
    } catch {
      this.#fail();
    }
  }

  keep<Name extends keyof Kept>(name: Name, value: Kept[Name]): void {
    this.kept[name] = value;
    try {
      this.#write([[name, value]]);
    } catch {
      this.#fail();
    }
  }

  #write(entries: [string, unknown][]): void {
    const transaction = this.#database?.transaction(NAME, "readwrite");
    if (!transaction) return;
    transaction.onabort = () => this.#fail();
    const store = transaction.objectStore(NAME);
    for (const entry of entries) store.put(entry, [this.#tab, entry[0]]);
    const tabs = [...new Set([this.#tab, ...recentTabs()])];
    for (const stale of tabs.splice(MOST_TABS)) store.delete(allOf(stale));
    localStorage.setItem(NAME, tabs.join(" "));
    transaction.commit();
  }

  #fail(): void {
    if (!this.#hasFailed) this.onFailure();
    this.#hasFailed = true;
  }
}
