// The command, whose answers are the expected ones.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { REPOSITORY } from "./site.js";

const BINARY = resolve(REPOSITORY, process.env.MAZE ?? "target/debug/maze");

export function sample(name: string): Buffer {
  return readFileSync(join(REPOSITORY, "mazes", name));
}

/** What it prints. The line is split at its spaces, and "no" is an answer like any other. */
export function maze(line: string, input: string | Buffer = ""): Buffer {
  const run = spawnSync(BINARY, line.split(" "), { input, cwd: REPOSITORY, maxBuffer: 1 << 28 });
  if (run.status === 0 || run.status === 1) return run.stdout;
  throw new Error(`maze ${line}: ${run.error ?? run.stderr}`);
}

/** The keys of its JSON that the tests read. */
export interface Report {
  moves: number | null;
  route: { direction: string; to: [number, number] }[];
  expanded: number;
  shortest_routes: string;
  traps: [number, number][];
  verdict: string;
  message: string;
}

export function report(line: string, input?: string | Buffer): Report {
  return JSON.parse(maze(`${line} --format json`, input).toString());
}
