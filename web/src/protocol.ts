// What the page and `crates/maze-web` say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

/** A reader's setting with its value, as the command would be given them. */
export type Setting = [name: string, value: string];

export interface Remedy {
  setting: string;
  value: string | null;
}

export interface Note {
  text: string;
  remedies: Remedy[];
}

/** Why a request has no result. Only a reader's fault has more than a message. */
export interface FaultReport {
  message: string;
  help?: string | null;
  place?: { line: number; column: number; before: string; after: string } | null;
  remedies?: Remedy[];
  /** Whether it may be a picture that only the browser can decode. */
  foreign?: boolean;
}

/** The part of a scene that is small enough for JSON. Cells are numbered in reading order. */
export interface Sighted {
  sight: { agent: number | null; taken: number[]; unlocked: string[]; legend: string[] };
}

export interface Score {
  moves: number;
  metric: string;
  cost: string;
}

export interface BestRoute extends Score {
  steps: [direction: string, to: string][];
}

export interface Analysis {
  routes: string;
  reachable: number;
  traps: number;
  floor: { deadEnds: number; loops: number; sealed: number } | null;
}

export interface Verdict {
  report: { verdict: string; passed: boolean; fits_coords: string | null };
  reason: string;
  remarks: string[];
}

export interface Moment {
  status: string;
  frontier: { name: string; size: number; head: string[][] } | null;
}

export type Action = { go: string } | "undo" | "restart" | "hint";

export interface Standing extends Score {
  message: string;
  won: boolean;
  par: string | null;
  hints: number;
  gems: number;
  directions: string[];
}

export type Order = Record<string, string | number | boolean | null>;

type Nothing = Record<string, never>;

/** Each request, with what it is told and what it finds. */
export interface Requests {
  read: [{ title: string; settings: Setting[]; pixels?: [number, number] }, { notes: Note[] }];
  follow: [Nothing, { plays: boolean }];
  generate: [Order, Nothing];
  link: [{ plays: boolean }, { fragment: string }];
  export: [{ format: string; solved: boolean }, { losses: Note[] }];
  solve: [{ coords: string }, Sighted & { route: BestRoute | null }];
  analyze: [Nothing, Sighted & Analysis];
  check: [{ text: string; coords: string }, Sighted & Verdict];
  shoot: [{ algorithm: string; order: string; coords: string }, { search: number; last: number }];
  seek: [{ beat: number; rows: number }, Sighted & Moment];
  begin: [{ moves: Action[] }, Sighted & Standing];
  act: [{ action: Action }, Sighted & Standing];
}

export interface Reply<Findings> {
  findings: Findings;
  bytes: Bytes;
  legs: Float32Array;
}

export type ToWorker = { module: WebAssembly.Module } | { request: string; bytes: Bytes };

export type FromWorker =
  | { progress: string }
  | { reply: Reply<unknown> }
  /** After a fatal fault, the worker is of no more use. */
  | { fault: FaultReport; fatal: boolean };

export type Brush = string | { key: string } | { door: string } | { tile: string };

export interface Settings {
  title: string;
  rules: string;
  diagonals: string;
  metric: string;
  edge: string;
}

export type Edit =
  | { edit: "paint"; brush: Brush; stroke: number[] }
  | { edit: "fence"; stroke: [cell: number, side: string][] }
  | { edit: "resize"; width: number; height: number }
  | ({ edit: "settings" } & Settings)
  | { edit: "blank"; rules: string; thin: boolean };
