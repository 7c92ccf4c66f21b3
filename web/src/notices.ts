// What the page says of itself: that it is working, and that something went wrong.

import { all, button, element } from "./dom";
import type { Engine } from "./engine";
import { explain, Fault, Superseded } from "./fault";
import { sentence } from "./words";

/** A button in a notice. */
export interface Offer {
  label: string;
  take(): void;
}

class Notice {
  constructor(private readonly id: string) {}

  show(message: string, offer?: Offer): void {
    const offered = button(`${this.id}-offer`);
    element(`${this.id}-text`).textContent = message;
    offered.hidden = !offer;
    offered.textContent = offer?.label ?? "";
    offered.onclick = () => {
      this.hide();
      offer?.take();
    };
    button(`${this.id}-close`).onclick = () => this.hide();
    element(this.id).hidden = false;
  }

  hide(): void {
    element(this.id).hidden = true;
  }
}

/** Why the present view has nothing to show. */
export const trouble = new Notice("trouble");
/** Anything else. */
export const notice = new Notice("notice");

/** Does something for the user, and tells them if it fails. */
export async function attempt(
  work: () => unknown,
  tell = (message: string): void => notice.show(message),
): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    if (!(thrown instanceof Superseded)) tell(sentence(explain(thrown).fault.message));
  }
}

const engines: Engine[] = [];

/** Offers to cancel what takes an engine long. A dialog covers the page, so each has an offer too. */
export function showWork(engine: Engine): Engine {
  engines.push(engine);
  engine.onChange = () => {
    const slow = engines.filter((it) => it.isSlow);
    const progress = slow.find((it) => it.progress)?.progress;
    for (const offer of all(".working")) offer.hidden = slow.length === 0;
    for (const text of all(".working p")) {
      text.textContent = progress ? sentence(progress) : "Working…";
    }
    for (const cancel of all(".working button")) {
      cancel.onclick = () => {
        for (const it of slow) it.stop(new Fault({ message: "stopped before it was done" }));
      };
    }
  };
  return engine;
}
