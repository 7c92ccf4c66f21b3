// A worker, seen from the page. Work is cancelled by ending the worker, which loses nothing:
// the maze and the game are on the page, and the next request begins a new one.

import { Fault, Superseded } from "./fault";
import type { Bytes, FromWorker, Reply, Requests, ToWorker } from "./protocol";

/** Work that is nearly done is cheaper to wait for than a new worker. */
const PATIENCE_MS = 250;
/** Work that is over sooner than this is not worth a flicker. */
const NOTICEABLE_MS = 400;
/** The page makes these requests of its own accord, so it never offers to cancel them. */
const UNASKED: (keyof Requests)[] = ["seek", "judge"];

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
  /** Is called when work becomes slow, gets on or ends. */
  onChange = (): void => {};
  progress = "";
  #worker: Worker | undefined;
  /** All that the worker has yet to answer, whether anyone still waits for it or not. */
  #queue: Waiting[] = [];
  #onIdle = (): void => {};
  #slowRequests = 0;
  #turn = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Whether the user has been waiting for one request for a while. */
  get isSlow(): boolean {
    return this.#slowRequests > 0;
  }

  /** Takes the worker over. Whoever had it before gets no more answers, but only `Superseded`. */
  takeOver(): Ask {
    const turn = ++this.#turn;
    const holdsTurn = (): void => {
      if (turn !== this.#turn) throw new Superseded();
    };
    for (const waiting of this.#queue) waiting.reject(new Superseded());
    const ready = new Promise<void>((done) => {
      this.#onIdle = done;
      if (this.#queue.length === 0) done();
      else setTimeout(done, PATIENCE_MS);
    }).then(() => {
      if (turn === this.#turn) this.stop(new Superseded());
    });
    return async (name, told, bytes = new Uint8Array()) => {
      await ready;
      holdsTurn();
      const reply = this.#send(JSON.stringify({ [name]: told }), bytes);
      if (!UNASKED.includes(name)) this.#time(reply);
      return (await reply.finally(holdsTurn)) as Reply<never>;
    };
  }

  /** Drops whatever is under way, without a word. */
  release(): void {
    this.takeOver();
  }

  /** Has whatever is under way fail for this reason. */
  stop(reason: Error): void {
    if (this.#queue.length > 0) this.#end(reason);
  }

  #send(request: string, bytes: Bytes): Promise<Reply<unknown>> {
    this.#worker ??= this.#begin();
    this.#worker.postMessage({ request, bytes } satisfies ToWorker);
    return new Promise((resolve, reject) => this.#queue.push({ resolve, reject }));
  }

  #time(reply: Promise<unknown>): void {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#slowRequests++;
      this.onChange();
    }, NOTICEABLE_MS);
    const end = (): void => {
      clearTimeout(timer);
      if (isSlow) this.#slowRequests--;
      this.onChange();
    };
    reply.then(end, end);
  }

  #begin(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ module: this.module } satisfies ToWorker);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = () => {
      const message = "a part of the page could not be loaded";
      if (worker === this.#worker) this.#end(new Fault({ message }));
    };
    return worker;
  }

  #receive(message: FromWorker): void {
    this.progress = "progress" in message ? message.progress : "";
    if ("progress" in message) this.onChange();
    else if ("reply" in message) this.#queue.shift()?.resolve(message.reply);
    else if (message.fatal) this.#end(new Fault(message.fault));
    else this.#queue.shift()?.reject(new Fault(message.fault));
    if (this.#queue.length === 0) this.#onIdle();
  }

  #end(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.progress = "";
    for (const waiting of this.#queue.splice(0)) waiting.reject(reason);
  }
}
