// Keeps the maze of the page in the library. Whatever is opened gets an entry of its own, and an
// edit changes only an entry that no other tab has, so no maze ever takes the place of another.

import type { Work } from "../source";
import { Studio } from "../studio";
import { type Entry, entryOf, isAsOpened, type Library, randomId } from "./library";
import { type Bookmark, recall, remember } from "./session";
import { Tabs } from "./tabs";

export class Keeper {
  readonly studio: Studio;
  readonly #tabs = new Tabs();
  #bookmark: Bookmark;

  /** Goes on with an entry. The tab's game goes on too, if it is of this very maze. */
  constructor(
    readonly library: Library,
    { card: { id, changed }, work }: Entry,
  ) {
    this.studio = new Studio(work);
    const kept = recall("bookmark");
    const isSame = kept?.id === id && (kept.changed === changed || isAsOpened(id));
    this.#bookmark = isSame ? kept : { id, changed, actions: [], beat: 0 };
    this.mark({});
    this.#tabs.announce(id, "opened");
    this.studio.onChange((change) => change === "edited" && this.#saveEdit());
  }

  get bookmark(): Readonly<Bookmark> {
    return this.#bookmark;
  }

  mark(news: Partial<Bookmark>): void {
    this.#bookmark = { ...this.#bookmark, ...news };
    remember("bookmark", this.#bookmark);
  }

  /** Lists a maze without opening it. */
  add(work: Work): Entry {
    const entry = entryOf(work);
    void this.library.put(entry);
    return entry;
  }

  open(work: Work): void {
    this.reopen(this.add(work));
  }

  reopen(entry: Entry): void {
    this.#turnTo(entry, "opened");
    this.studio.replace(entry.work);
  }

  #saveEdit(): void {
    const [{ id }, { isShared }] = [this.#bookmark, this.#tabs];
    const entry = entryOf(this.studio.work, isShared || isAsOpened(id) ? randomId() : id);
    void this.library.put(entry, isAsOpened(id) && !isShared ? id : undefined);
    this.#turnTo(entry, "saved");
  }

  #turnTo({ card: { id, changed } }: Entry, event: "opened" | "saved"): void {
    this.mark({ id, changed, actions: [], beat: 0 });
    this.#tabs.announce(id, event);
  }
}
