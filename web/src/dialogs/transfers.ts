// What is pasted or dropped on the page.

import { isTyping } from "../dom";
import type { Page } from "../page";
import type { Opener } from "./open";

/** A larger file is taken for a maze, since no text box could hold it. */
const MOST_BYTES_RECEIVED = 16 << 20;

export function acceptTransfers(page: Page, opener: Opener): void {
  const take = async (transfer: DataTransfer | null): Promise<void> => {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain") ?? ""];
    const view = document.querySelector("dialog[open]") ? undefined : page.view;
    const mayBeText =
      !file || (!file.type.startsWith("image/") && file.size <= MOST_BYTES_RECEIVED);
    if (!file && text === "") return;
    if (view?.receive && mayBeText) view.receive(file ? await file.text() : text);
    else if (file) await opener.openFile(file);
    else await opener.open({ title: "", bytes: new TextEncoder().encode(text), settings: [] });
  };
  /** A field takes text by itself, but no file. */
  const isOurs = (target: EventTarget | null, transfer: DataTransfer | null): boolean =>
    !isTyping(target) || transfer?.types.includes("Files") === true;

  document.addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    // A spreadsheet copies its cells both as text and as a picture.
    if (isTyping(target) && clipboardData?.types.includes("text/plain")) return;
    if (!isOurs(target, clipboardData)) return;
    event.preventDefault();
    void take(clipboardData);
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!isOurs(event.target, event.dataTransfer)) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void take(event.dataTransfer);
    });
  }
}
