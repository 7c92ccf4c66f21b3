import { all } from "../dom";

export function reveal(dialog: HTMLDialogElement): void {
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** A press on a dialog's scroll bar has the same target as one beside it, but another place. */
export function closeOnBackdrop(): void {
  for (const dialog of all("dialog") as HTMLDialogElement[]) {
    dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
      const { left, top, right, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }
}
