// The person's mazes, in the browser's database. Nothing leaves it unless they delete it.

import type { Bytes } from "../protocol";
import { decodeSketch, titleOf } from "../sketch";
import type { Work } from "../source";

/** What the list shows. It is stored apart from the maze, which may be large. */
export interface Card {
  id: string;
  title: string;
  width: number;
  height: number;
  changed: number;
  isSample: boolean;
}

export interface Entry {
  card: Card;
  work: Work;
}

const NAME = "maze-v2";
const STORES = ["cards", "works"];

export function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A maze that has not been edited is named by its content, so to open it twice lists it once. */
function contentId(bytes: Bytes): string {
  let [low, high] = [0x811c9dc5, bytes.length];
  for (const byte of bytes) {
    low = Math.imul(low ^ byte, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return `as opened ${low >>> 0}-${high >>> 0}`;
}

export function isAsOpened(id: string): boolean {
  return id.startsWith("as opened");
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function entryOf(work: Work, id = contentId(work.sketch)): Entry {
  const sketch = decodeSketch(work.sketch);
  const { width, height } = sketch;
  const isSample = work.origin.isSample ?? false;
  return {
    work,
    card: { id, title: titleOf(sketch), width, height, changed: Date.now(), isSample },
  };
}

export class Library {
  #database: IDBDatabase | undefined;
  /** What is being written, or could not be. It lasts as long as the tab. */
  readonly #unsaved = new Map<string, Entry>();

  constructor(private readonly onFailure: () => void) {}

  async open(): Promise<void> {
    try {
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () => STORES.map((it) => opening.result.createObjectStore(it));
      this.#database = await finished(opening);
    } catch {
      // Each maze that then cannot be kept is reported.
    }
  }

  /** The latest first. */
  async cards(): Promise<Card[]> {
    const stored: Card[] = (await this.#read("cards", (store) => store.getAll())) ?? [];
    const cards = stored.filter((card) => !this.#unsaved.has(card.id));
    for (const { card } of this.#unsaved.values()) cards.push(card);
    return cards.sort((a, b) => b.changed - a.changed);
  }

  async get(id: string): Promise<Entry | undefined> {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved;
    const [card, work] = await Promise.all(STORES.map((it) => this.#read(it, (it) => it.get(id))));
    return card && work ? { card, work } : undefined;
  }

  /** Stores an entry, in one step with deleting the one that it `replaces`. Tells if it is stored. */
  async put(entry: Entry, replaces?: string): Promise<boolean> {
    const { card, work } = entry;
    if (replaces) this.#unsaved.delete(replaces);
    this.#unsaved.set(card.id, entry);
    const isStored = await this.#write((store) => {
      if (replaces) store.delete(replaces);
      store.put(store.name === "cards" ? card : work, card.id);
    });
    if (!isStored) this.onFailure();
    else if (this.#unsaved.get(card.id) === entry) this.#unsaved.delete(card.id);
    return isStored;
  }

  async delete(id: string): Promise<void> {
    this.#unsaved.delete(id);
    await this.#write((store) => store.delete(id));
  }

  async #read<T>(
    name: string,
    ask: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T | undefined> {
    const store = this.#database?.transaction(name).objectStore(name);
    return store && finished(ask(store));
  }

  /** The change is sent off before this returns, so a reload right after it loses nothing. */
  #write(change: (store: IDBObjectStore) => void): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      const transaction = this.#database?.transaction(STORES, "readwrite");
      if (!transaction) return resolve(false);
      transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type === "complete");
      for (const name of STORES) change(transaction.objectStore(name));
      transaction.commit();
    }).catch(() => false);
  }
}
