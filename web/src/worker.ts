// Answers requests in the order in which they come.

import load, { Desk } from "../generated/maze_web";
import { explain } from "./fault";
import type { Bytes, FromWorker, ToWorker } from "./protocol";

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
    const reply = (await desk).answer(data.request, data.bytes, { tell });
    const [findings, bytes, legs] = [JSON.parse(reply.json), reply.bytes as Bytes, reply.legs];
    reply.free();
    post({ reply: { findings, bytes, legs } }, [bytes.buffer, legs.buffer as ArrayBuffer]);
  } catch (thrown) {
    post(explain(thrown));
  }
};
