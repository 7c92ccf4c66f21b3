// Someone who uses the page, by what they can see and press.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { report } from "./command.js";
import { openSite, type Site } from "./site.js";

/** Only a failure waits so long. */
const PATIENCE_MS = 60_000;

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 331 } };
export const VIEWS = ["Solve", "Draw", "Watch", "Play", "Check", "Generate"];

/** Column and row, from 1. */
export type Cell = [number, number];

export async function eventually(check: () => Promise<void>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(40)) {
    if (
      await check().then(
        () => true,
        () => false,
      )
    )
      return;
  }
  await check();
}

export class Visitor {
  constructor(readonly page: Page) {}

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).last().click();
  }

  enter(view: string): Promise<void> {
    return this.page.getByRole("navigation").getByRole("button", { name: view }).click();
  }

  /** Waits until an element's text is the one expected, or matches it. */
  sees(selector: string, expected: string | RegExp): Promise<void> {
    return eventually(async () => {
      const text = await this.page.locator(selector).innerText();
      if (typeof expected === "string") assert.equal(text, expected);
      else assert.match(text, expected);
    });
  }

  /** Opens a file. Its name is the title that tells when it has been read. */
  async open(title: string, content: string | Buffer): Promise<void> {
    await this.offer(title, content);
    await this.sees("#title", title);
  }

  offer(title: string, content: string | Buffer): Promise<void> {
    const file = { name: `${title}.dat`, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.page.locator("#file").setInputFiles(file);
  }

  /** Waits for the moves, the count of best routes and the traps that the command finds. */
  async seesFindings(content: string | Buffer, flags = ""): Promise<void> {
    const found = report(`analyze - ${flags}`.trim(), content);
    if (found.moves === null) return this.sees("#headline", "No solution");
    await this.sees("#headline", `${found.moves} move${found.moves === 1 ? "" : "s"}`);
    const routes = Number(found.shortest_routes).toLocaleString("en");
    await this.sees("#facts", new RegExp(routes === "1" ? "one best" : `(^|\\s)${routes} best`));
    const traps = found.traps.length;
    await this.sees("#facts", traps > 0 ? new RegExp(`\\s${traps} trap`) : /no traps|dead end/);
  }

  /** Pastes text, or drops it as a file, beside any field. */
  transfer(type: "paste" | "drop", text: string): Promise<void> {
    return this.page.evaluate(
      ([type, text = ""]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "dropped.txt"));
        else data.setData("text/plain", text);
        const event =
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent("paste", { clipboardData: data, bubbles: true });
        document.body.dispatchEvent(event);
      },
      [type, text],
    );
  }

  async beginDrawing(text: string): Promise<void> {
    await this.open("drawn", text);
    await this.enter("Draw");
  }

  /** Takes a brush, and presses it on each of these cells. */
  async put(brush: string, ...cells: Cell[]): Promise<void> {
    await this.page.getByRole("radio", { name: brush, exact: true }).check();
    for (const cell of cells) await this.drag(cell);
  }

  async drawn(): Promise<string> {
    return (await this.download("Text")).toString();
  }

  /** Makes requests of one kind as slow as can be: they reach their worker only once released. */
  async holdBack(request: string): Promise<() => Promise<void>> {
    const release = await this.page.evaluateHandle((request) => {
      const [post, held] = [Worker.prototype.postMessage, [] as (() => void)[]];
      Worker.prototype.postMessage = function (message: { request?: string }) {
        if (message.request?.startsWith(`{"${request}"`)) held.push(() => post.call(this, message));
        else post.call(this, message);
      };
      return () => {
        Worker.prototype.postMessage = post;
        for (const send of held) send();
      };
    }, request);
    return () => release.evaluate((it) => it());
  }

  /** Waits until the list of mazes has these titles. It leaves the dialog open. */
  async seesListed(...titles: string[]): Promise<void> {
    await this.press("Open");
    await eventually(async () =>
      assert.deepEqual(await this.page.locator("#shelf b").allInnerTexts(), titles),
    );
  }

  /** The texts that a pane's canvas gets when it is next painted. */
  lettering(pane = 1): Promise<string[]> {
    return this.page.evaluate(async (id) => {
      const context = (document.getElementById(id) as HTMLCanvasElement).getContext("2d");
      let texts: string[] = [];
      Object.assign(context ?? {}, {
        clearRect: () => (texts = []),
        fillText: (text: string) => texts.push(text),
      });
      document.getElementById("panes")?.dispatchEvent(new Event("blur"));
      await new Promise(requestAnimationFrame);
      for (const method of ["clearRect", "fillText"]) Reflect.deleteProperty(context ?? {}, method);
      return texts;
    }, `canvas-${pane}`);
  }

  async download(format: string): Promise<Buffer> {
    await this.press("Share");
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(format)]);
    await this.press("Close");
    return readFile(await file.path());
  }

  /** The top left corner of the maze on its canvas, and the side of a cell. */
  async placing(): Promise<[left: number, top: number, size: number]> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const placing = await this.page.locator("#canvas-1").getAttribute("data-placing");
    return placing?.split(" ").map(Number) as [number, number, number];
  }

  /** Where the middle of a cell is in the window. */
  async locate([column, row]: Cell): Promise<[number, number]> {
    const [left, top, size] = await this.placing();
    const { x = 0, y = 0 } = (await this.page.locator("#canvas-1").boundingBox()) ?? {};
    return [x + left + (column - 0.5) * size, y + top + (row - 0.5) * size];
  }

  async drag(from: Cell, to: Cell = from): Promise<void> {
    await this.page.mouse.move(...(await this.locate(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.locate(to)));
    await this.page.mouse.up();
  }

  /** Each finger goes from its first cell to its second. */
  async touch(...fingers: [Cell, Cell][]): Promise<void> {
    const screen = await this.page.context().newCDPSession(this.page);
    const points = async (end: 0 | 1) => {
      const places = await Promise.all(fingers.map((finger) => this.locate(finger[end])));
      return places.map(([x, y], id) => ({ x, y, id }));
    };
    const [first, last] = [await points(0), await points(1)];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: first });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: last });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Waits for a colour beside the middle of a cell, where no mark or route covers it. */
  seesColour([column, row]: Cell, expected: string, [across, down] = [0.16, 0.16]): Promise<void> {
    return eventually(async () => {
      const [left, top, size] = await this.placing();
      const point = [left + (column - 1 + across) * size, top + (row - 1 + down) * size];
      const channels = await this.page.locator("#canvas-1").evaluate((canvas, [x = 0, y = 0]) => {
        const context = (canvas as HTMLCanvasElement).getContext("2d");
        return [...(context?.getImageData(x, y, 1, 1).data ?? [])].slice(0, 3);
      }, point);
      assert.equal(`#${Buffer.from(channels).toString("hex")}`, expected);
    });
  }
}

type Visit = (visitor: Visitor, site: Site) => Promise<void>;

/**
 * Gives a file's way to declare a test. Each is a first visit, and fails too if the page throws,
 * or asks for anything but its own files.
 */
export function visits(launch?: () => Promise<Browser>) {
  let site: Site;
  before(async () => {
    site = await openSite(launch);
  });
  after(() => site.close());
  return (name: string, visit: Visit, options: BrowserContextOptions = {}): void => {
    test(name, { timeout: 5 * PATIENCE_MS }, async () => {
      const context = await site.browser.newContext({ reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const faults: string[] = [];
      context.on("weberror", (it) => faults.push(String(it.error())));
      context.on("console", (it) => it.type() === "error" && faults.push(it.text()));
      context.on("request", (it) => {
        const isOwn = it.url().startsWith(site.url) || it.url().startsWith("blob:");
        if (!isOwn || it.method() !== "GET") faults.push(`requested ${it.url()}`);
      });
      try {
        const visitor = new Visitor(await context.newPage());
        await visitor.page.goto(site.url);
        await visitor.sees("#headline", "15 moves");
        await visit(visitor, site);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    });
  };
}
