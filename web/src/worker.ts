// Answers requests in the order in which they come.

import load, { Desk } from "../generated/maze_web";
import { explain } from "./fault";
import { type FromWorker, type ToWorker, unpack } from "./protocol";

const PROGRESS_EVERY_MS = 150;

let desk: Promise<Desk>;
let lastTold = 0;

function post(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer });
}

function tell(progress: string): void {
  if (performance.now() - lastTold < PROGRESS_EVERY_MS) return;
  lastTold = performance.now();
  post({ progress });
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    desk = load({ module_or_path: data.module }).then(() => new Desk());
    return;
  }
  try {
    const reply = unpack((await desk).answer(data.request, data.bytes, { tell }));
    post({ reply }, [reply.bytes.buffer, reply.legs.buffer as ArrayBuffer]);
  } catch (thrown) {
    post(explain(thrown));
  }
};
