import type { Bytes, Lattice, Note, Setting } from "./protocol";

/** A file, with all that the reader was told about it. */
export interface Source {
  title: string;
  bytes: Bytes;
  settings: Setting[];
}

/** Where a maze came from, as far as that is still true of it. */
export interface Origin {
  source?: Source;
  lattice?: Lattice | null;
  notes?: Note[];
  seed?: string;
  isSample?: boolean;
}

/** A maze as it is opened and kept. */
export interface Work {
  sketch: Bytes;
  origin: Origin;
}
