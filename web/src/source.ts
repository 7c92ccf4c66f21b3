import type { Bytes, Setting } from "./protocol";

/** A file, with all that the reader was told about it. */
export interface Source {
  title: string;
  bytes: Bytes;
  settings: Setting[];
}

/** These add to what has been said, and the others replace it. */
const REPEATABLE = ["goal", "wall", "floor", "tile"];

export function withSetting(source: Source, setting: Setting): Source {
  const [name, value] = setting;
  const stays = ([other, given]: Setting): boolean =>
    other !== name || (REPEATABLE.includes(name) && given !== value);
  return { ...source, settings: [...source.settings.filter(stays), setting] };
}
