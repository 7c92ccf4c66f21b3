// The list of the person's mazes.

import { element, iconButton, make } from "../dom";
import { attempt } from "../notices";
import type { Inks } from "../paint/inks";
import { paintThumbnail, thumbnailCanvas } from "../paint/thumbnail";
import type { Card, Entry, Library } from "../store/library";
import { sketchFrom } from "../studio";

const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

export async function showShelf(
  library: Library,
  inks: Inks,
  open: (entry: Entry) => void,
): Promise<void> {
  const cards = (await library.cards()).filter((card) => !card.isSample);
  element("shelf").replaceChildren(...cards.map((card) => item(card, library, inks, open)));
  element("shelf-empty").hidden = cards.length > 0;
}

function item(card: Card, library: Library, inks: Inks, open: (entry: Entry) => void): HTMLElement {
  const withEntry = (use: (entry: Entry) => unknown): void =>
    void attempt(async () => {
      const entry = await library.get(card.id);
      // Another tab may have deleted it.
      if (entry) await use(entry);
      else row.remove();
    });
  const canvas = thumbnailCanvas();
  const facts = make(
    "span",
    { className: "quiet" },
    `${card.width} × ${card.height}\n${WHEN.format(card.changed)}`,
  );
  const opener = make(
    "button",
    { onclick: () => withEntry(open) },
    canvas,
    make("b", {}, card.title),
    facts,
  );
  const remove = async (entry: Entry): Promise<void> => {
    await library.delete(card.id);
    const onclick = (): void => {
      void library.put(entry);
      row.replaceChildren(opener, deleter);
      opener.focus();
    };
    const undo = make(
      "button",
      { onclick },
      make("span", { className: "quiet" }, "Deleted"),
      "Bring it back",
    );
    row.replaceChildren(undo);
    undo.focus();
  };
  const deleter = iconButton("delete", `Delete ${card.title}`, () => withEntry(remove));
  const row = make("li", {}, opener, deleter);
  // A long list of large mazes is painted only as far as it is scrolled.
  const observer = new IntersectionObserver((changes) => {
    if (!changes.some((it) => it.isIntersecting)) return;
    observer.disconnect();
    withEntry(({ work }) => paintThumbnail(canvas, inks, sketchFrom(work.sketch)));
  });
  observer.observe(canvas);
  return row;
}
