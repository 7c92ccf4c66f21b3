// What the page and `crates/maze-web` say to each other.

import type { Reply as Packed } from "../generated/maze_web";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A reader's setting with its value, as the command would be given them. */
export type Setting = [name: string, value: string];

export interface Remedy {
  setting: string;
  value: string | null;
  /** A symbol whose meaning is asked for. */
  symbol?: string | null;
  label?: string;
}

/** Remedies that are to be followed together. */
export type Cure = Remedy[];

/** Where a maze lies in its picture: the middle of its first cell and the step to the next. */
export interface Lattice {
  first: [number, number];
  pitch: [number, number];
}

export interface Opened {
  notes: Note[];
  lattice: Lattice | null;
}

export interface Note {
  text: string;
  cures: Cure[];
}

/** Why a request has no result. */
export interface FaultReport {
  message: string;
  help?: string | null;
  place?: { line: number; column: number; before: string; after: string } | null;
  cures?: Cure[];
  /** Whether it may be a picture that only the browser can decode. */
  foreign?: boolean;
  picture?: boolean;
  /** The setting whose value makes no sense. */
  field?: string;
  /** Whether the sketch is no maze yet. */
  unfinished?: boolean;
}

/** The part of a scene that is small enough for JSON. Cells are numbered in reading order. */
export interface Sighted {
  sight: {
    agent: number | null;
    taken: number[];
    unlocked: string[];
    doublesBack: boolean;
    legend: string[];
  };
}

export interface Score {
  metric: string;
  cost: string;
}

export interface BestRoute extends Score {
  moves: number;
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
  /** A shortest route, if the answer's is legal but longer. */
  better: { legs: number[]; doublesBack: boolean } | null;
}

/** How many beats a film's search has, and the whole film; and whether its maze has items. */
export interface Outline {
  search: number;
  last: number;
  items: boolean;
}

export interface Moment {
  status: string;
  frontier: { name: string; size: number; head: string[][]; next: number | null } | null;
  pointed: { standing: string; held: number; scores: (string | null)[] } | null;
}

/** What the player has done. A hint counts once it has been given. */
export type Action = { go: string } | "undo" | "restart" | "hint";

export type GameEvent =
  Exclude<Action, "hint"> | { best: string[] | null } | { hint: string[] } | "lost";

export interface Standing extends Score {
  message: string;
  won: boolean;
  over: boolean;
  hinted: boolean;
  /** Whether every move can be taken back by another, so that there is no trap. */
  reversible: boolean;
  moves: string[];
  /** Nothing until it is known. */
  par: string | null;
  gems: number;
  directions: string[];
}

export type Order = Record<string, string | number | boolean | null>;

type Nothing = Record<string, never>;

/** Each request, with what it is told and what it finds. */
export interface Requests {
  read: [{ title: string; settings: Setting[]; pixels?: [number, number] }, Opened];
  follow: [Nothing, { plays: boolean }];
  generate: [Order, Nothing];
  link: [{ plays: boolean }, { fragment: string }];
  export: [{ format: string; solved: boolean }, { losses: Note[] }];
  solve: [{ coords: string }, Sighted & { route: BestRoute | null }];
  analyze: [Nothing, Sighted & Analysis];
  check: [{ text: string; coords: string }, Sighted & Verdict];
  shoot: [{ algorithm: string; order: string; coords: string }, Outline];
  seek: [{ beat: number; rows: number; pointed: number | null }, Sighted & Moment];
  onward: [{ moves: string[] }, { moves: string[] | null }];
  judge: [{ moves: string[] }, { lost: boolean }];
}

export interface Reply<Findings> {
  findings: Findings;
  bytes: Bytes;
  legs: Float32Array;
}

/** Copies a reply out of the WebAssembly's memory. */
export function unpack<Findings>(packed: Packed): Reply<Findings> {
  const reply = {
    findings: JSON.parse(packed.json),
    bytes: packed.bytes as Bytes,
    legs: packed.legs,
  };
  packed.free();
  return reply;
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

export type End = "start" | "goal";

export type Side = [cell: number, side: string];

export type Edit =
  | { edit: "paint"; brush: Brush; stroke: number[] }
  | { edit: "fence"; stroke: Side[] }
  | { edit: "erase"; stroke: number[]; sides: Side[] }
  | { edit: "place"; end: End; from: number | null; to: number }
  | { edit: "resize"; width: number; height: number }
  | ({ edit: "settings" } & Settings)
  | { edit: "blank"; rules: string; thin: boolean };
