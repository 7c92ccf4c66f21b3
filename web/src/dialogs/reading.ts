import type { Ask } from "../engine";
import { Fault } from "../fault";
import { pictureOf } from "../pixels";
import type { Opened, Reply } from "../protocol";
import type { Source, Work } from "../source";

const UNDECODED = { message: "this picture is damaged, or of a kind that the page cannot read" };

/** The maze of a file, with the reader's notes. */
export async function read(ask: Ask, source: Source): Promise<Work> {
  const { findings, bytes } = await readEitherWay(ask, source);
  return { sketch: bytes, origin: { source, ...findings } };
}

async function readEitherWay(ask: Ask, { title, settings, bytes }: Source): Promise<Reply<Opened>> {
  try {
    return await ask("read", { title, settings }, bytes);
  } catch (thrown) {
    if (!(thrown instanceof Fault && thrown.report.foreign) || thrown.report.picture) throw thrown;
    const picture = await pictureOf(bytes);
    const image = picture?.getContext("2d")?.getImageData(0, 0, picture.width, picture.height);
    // The library's advice on a picture is to rebuild it with a decoder, which no visitor can.
    if (!image) throw thrown.report.help?.includes("feature") ? new Fault(UNDECODED) : thrown;
    const pixels: [number, number] = [image.width, image.height];
    return ask("read", { title, settings, pixels }, new Uint8Array(image.data.buffer));
  }
}
