// Fetching the WebAssembly, which is nearly all of the page's weight.

import load from "../generated/maze_web";
import { byId, element } from "./dom";

/** The build knows it. A server that compresses the file tells only its compressed length. */
declare const WASM_BYTES: number;

/** Not every static server names the type that streaming needs, so the bytes are gathered here. */
export async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("maze.wasm", import.meta.url));
  const reader = response.ok && response.body?.getReader();
  if (!reader) throw new Error(`the server answered ${response.status}`);
  const [bar, parts] = [byId("loading-bar", HTMLProgressElement), [] as BlobPart[]];
  Object.assign(bar, { max: WASM_BYTES, value: 0 });
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bar.value += part.value.length;
    element("loading-text").textContent = `Loading… ${Math.floor(100 * bar.position)}%`;
  }
  const module = await WebAssembly.compile(await new Blob(parts).arrayBuffer());
  await load({ module_or_path: module });
  return module;
}

/** The link is in the page itself, for when even this script is not loaded. It would drop a `#`. */
export function offerRetry(): void {
  element("retry").onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
}

export function showLoadFailure(reason: string): void {
  element("loading-text").textContent = `The page could not be loaded. ${reason}`;
  element("loading").classList.add("failed");
}
