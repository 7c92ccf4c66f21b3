// A worker, seen from the page. Work is cancelled by ending the worker, which loses nothing:
// the maze is on the page, and the next request begins a new one.

import { Fault, Superseded } from "./fault";
import type { Bytes, FromWorker, Reply, Requests, ToWorker } from "./protocol";

/** Work that is nearly done is cheaper to wait for than a new worker. */
const PATIENCE_MS = 250;

export type Ask = <Name extends keyof Requests>(
  name: Name,
  told: Requests[Name][0],
  bytes?: Bytes,
) => Promise<Reply<Requests[Name][1]>>;

interface Waiting {
  resolve(reply: Reply<unknown>): void;
  reject(reason: Error): void;
}

export class Engine {
  /** Is called when work begins, gets on or ends. */
  onChange = (): void => {};
  progress = "";
  #worker: Worker | undefined;
  #waiting: Waiting[] = [];
  #idle: Promise<unknown> = Promise.resolve();
  #turn = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  /** Takes the worker over. Whoever had it before gets `Superseded` from then on. */
  async takeOver(): Promise<Ask> {
    const turn = ++this.#turn;
    const holdsTurn = (): void => {
      if (turn !== this.#turn) throw new Superseded();
    };
    await Promise.race([this.#idle, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    holdsTurn();
    if (this.isBusy) this.#end(new Superseded());
    return async (name, told, bytes = new Uint8Array()) => {
      holdsTurn();
      const reply = await this.#send(JSON.stringify({ [name]: told }), bytes).finally(holdsTurn);
      return reply as Reply<never>;
    };
  }

  /** Drops whatever is under way, without a word. */
  release(): void {
    this.takeOver().catch(() => {});
  }

  cancel(): void {
    if (this.isBusy) this.#end(new Fault({ message: "stopped before the answer was known" }));
  }

  #send(request: string, bytes: Bytes): Promise<Reply<unknown>> {
    this.#worker ??= this.#begin();
    this.#worker.postMessage({ request, bytes } satisfies ToWorker);
    const reply = new Promise<Reply<unknown>>((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
    });
    this.#idle = reply.catch(() => {});
    this.onChange();
    return reply;
  }

  #begin(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ module: this.module } satisfies ToWorker);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = () => {
      if (worker === this.#worker) this.#end(new Fault({ message: "a worker could not be run" }));
    };
    return worker;
  }

  #receive(message: FromWorker): void {
    this.progress = "progress" in message ? message.progress : "";
    if ("reply" in message) this.#waiting.shift()?.resolve(message.reply);
    else if ("fault" in message && message.fatal) this.#end(new Fault(message.fault));
    else if ("fault" in message) this.#waiting.shift()?.reject(new Fault(message.fault));
    this.onChange();
  }

  #end(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.progress = "";
    for (const waiting of this.#waiting.splice(0)) waiting.reject(reason);
    this.onChange();
  }
}

/**
 * What is on the page may stand for a moment after it is outdated, so that it does not flicker.
 * `standIn` replaces it if the answer is slow to come, or does not come.
 */
export async function orMeanwhile<T>(answer: Promise<T>, standIn: () => void): Promise<T> {
  const timer = setTimeout(standIn, PATIENCE_MS - 50);
  try {
    return await answer;
  } catch (thrown) {
    if (!(thrown instanceof Superseded)) standIn();
    throw thrown;
  } finally {
    clearTimeout(timer);
  }
}
