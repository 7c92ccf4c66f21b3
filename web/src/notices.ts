// What the page says of itself: that it is working, and that something went wrong.

import { all, button, element } from "./dom";
import type { Engine } from "./engine";
import { explain, Superseded } from "./fault";
import { sentence } from "./words";

/** Work that is over sooner than this is not worth a flicker. */
const NOTICEABLE_MS = 400;

export function notify(message: string): void {
  element("notice-text").textContent = message;
  element("notice").hidden = false;
  button("notice-close").onclick = dismiss;
}

export function dismiss(): void {
  element("notice").hidden = true;
}

/** Does something for the user, and tells them if it fails. */
export async function attempt(work: () => unknown, tell = notify): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    if (!(thrown instanceof Superseded)) tell(sentence(explain(thrown).fault.message));
  }
}

/** Offers to cancel whatever takes long. A dialog covers the page, so each has an offer too. */
export function showWork(engines: Engine[]): void {
  let timer: number | undefined;
  const reveal = (isShown: boolean): void => {
    for (const offer of all(".working")) offer.hidden = !isShown;
  };
  const update = (): void => {
    const progress = engines.find((it) => it.progress)?.progress;
    for (const text of all(".working span")) {
      text.textContent = progress ? sentence(progress) : "Working…";
    }
    const isBusy = engines.some((it) => it.isBusy);
    element("panel").ariaBusy = String(isBusy);
    if (isBusy) {
      timer ??= setTimeout(() => reveal(true), NOTICEABLE_MS);
    } else {
      clearTimeout(timer);
      timer = undefined;
      reveal(false);
    }
  };
  for (const engine of engines) engine.onChange = update;
  for (const cancel of all(".working button")) {
    cancel.onclick = () => {
      for (const engine of engines) engine.cancel();
    };
  }
}
