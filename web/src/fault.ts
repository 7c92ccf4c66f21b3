import type { FaultReport } from "./protocol";

/** Something that the user is to be told. */
export class Fault extends Error {
  constructor(readonly report: FaultReport) {
    super(report.message);
  }
}

/** Newer work has taken this work's place, and nobody needs to be told. */
export class Superseded extends Error {}

const OUT_OF_MEMORY = "there is not enough memory for this. The maze is kept";

/** The WebAssembly throws its faults as JSON and its panics as text. It traps if memory runs out. */
export function explain(thrown: unknown): { fault: FaultReport; fatal: boolean } {
  if (thrown instanceof Fault) return { fault: thrown.report, fatal: false };
  if (typeof thrown === "string") return { fault: JSON.parse(thrown), fatal: false };
  const isMemory = thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return { fault: { message: isMemory ? OUT_OF_MEMORY : message }, fatal: true };
}
