import type { Ask } from "../engine";
import { Fault } from "../fault";
import type { Source } from "../keeper";
import type { Note, Reply } from "../protocol";
import { pixelsOf } from "./pixels";

/** The sketch of a file, with the reader's notes. */
export async function read(ask: Ask, source: Source): Promise<Reply<{ notes: Note[] }>> {
  const { title, settings, bytes } = source;
  try {
    return await ask("read", { title, settings }, bytes);
  } catch (thrown) {
    const image = thrown instanceof Fault && thrown.report.foreign && (await pixelsOf(bytes));
    if (!image) throw thrown;
    const pixels: [number, number] = [image.width, image.height];
    return ask("read", { title, settings, pixels }, new Uint8Array(image.data.buffer));
  }
}
