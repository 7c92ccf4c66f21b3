// The built page on loopback, under a sub-path, in a headless browser.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join, resolve } from "node:path";
import { type Browser, chromium, firefox } from "playwright-core";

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

/** The first of these programs on the path, unless a variable names another. */
function find(variable: string, ...names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((it) => existsSync(it));
  if (!found) throw new Error(`\`sudo apt-get install ${names.at(-1)}\`, or set ${variable}`);
  return found;
}

export function launchChromium(...flags: string[]): Promise<Browser> {
  const executablePath = find("CHROMIUM", "google-chrome", "chromium-browser", "chromium");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", ...flags];
  return chromium.launch({ executablePath, args });
}

/** This channel drives a stock Firefox. Playwright 1.66 sends a command that Firefox ESR 153 lacks. */
export function launchFirefox(): Promise<Browser> {
  const executablePath = find("FIREFOX", "firefox", "firefox-esr");
  return firefox.launch({ channel: "moz-firefox", executablePath });
}

export async function openSite(launch: () => Promise<Browser> = launchChromium): Promise<Site> {
  const browser = await launch();
  const server = createServer(async ({ url = "" }, response) => {
    const name = url === SUB_PATH ? "index.html" : url.replace(SUB_PATH, "");
    const file = /^\w[\w.]*$/.test(name) && (await readFile(join(BUILT, name)).catch(() => false));
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "" });
    response.end(file || "");
  }).unref();
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    browser,
    close: () => browser.close().finally(() => server.close()),
  };
}
