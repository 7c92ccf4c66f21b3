import type { Ask } from "../engine";
import { Fault } from "../fault";
import type { Note, Reply } from "../protocol";
import type { Source } from "../source";
import { pixelsOf } from "./pixels";

const UNDECODED = { message: "this picture is damaged, or of a kind that the browser cannot read" };

/** The sketch of a file, with the reader's notes. */
export async function read(ask: Ask, source: Source): Promise<Reply<{ notes: Note[] }>> {
  const { title, settings, bytes } = source;
  try {
    return await ask("read", { title, settings }, bytes);
  } catch (thrown) {
    if (!(thrown instanceof Fault && thrown.report.foreign)) throw thrown;
    const image = await pixelsOf(bytes);
    // The library's advice on a picture is to rebuild it with a decoder, which no visitor can.
    if (!image) throw thrown.report.help?.includes("feature") ? new Fault(UNDECODED) : thrown;
    const pixels: [number, number] = [image.width, image.height];
    return ask("read", { title, settings, pixels }, new Uint8Array(image.data.buffer));
  }
}
