// The built page on loopback, under a sub-path, in a headless Chromium.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join, resolve } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** npm runs its scripts in `web/`. */
export const REPOSITORY = resolve("..");
export const BUILT = join(REPOSITORY, "target/web");
const SUB_PATH = "/any/sub/path/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export interface Site {
  url: string;
  browser: Browser;
  close(): Promise<void>;
}

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ["google-chrome", "chromium", "chromium-browser"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((it) => existsSync(it));
  if (!found)
    throw new Error("Chromium is missing; `sudo apt-get install chromium` or set CHROMIUM");
  return found;
}

export async function openSite(...flags: string[]): Promise<Site> {
  const executablePath = findChromium();
  const server = createServer(async ({ url = "" }, response) => {
    const name = url === SUB_PATH ? "index.html" : url.replace(SUB_PATH, "");
    const file = /^\w[\w.]*$/.test(name) && (await readFile(join(BUILT, name)).catch(() => false));
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "" });
    response.end(file || "");
  }).unref();
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", ...flags];
  const browser = await chromium.launch({ executablePath, args });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    browser,
    close: () => browser.close().finally(() => server.close()),
  };
}
