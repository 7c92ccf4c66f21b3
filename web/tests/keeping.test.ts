// Downloads, links, reloads and the list of mazes.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { maze, sample } from "./command.js";
import { eventually, Visitor, visits } from "./visitor.js";

const visit = visits();

visit("the downloads are the command's files", async (visitor) => {
  assert.deepEqual(await visitor.download("Text"), sample("ice/ice-a.txt"));
  await visitor.press("Share");
  await visitor.page.getByLabel("With the route").check();
  await visitor.press("Close");
  const folder = mkdtempSync(join(tmpdir(), "maze-"));
  for (const format of ["SVG", "PNG"]) {
    const file = join(folder, `route.${format.toLowerCase()}`);
    maze(`solve mazes/ice/ice-a.txt --image ${file}`);
    assert.ok(readFileSync(file).equals(await visitor.download(format)), format);
  }
  rmSync(folder, { recursive: true });
});

visit(
  "a link holds the maze, and can open straight into play",
  async (visitor) => {
    await visitor.open("Wide", sample("ice/wide.txt"));
    await visitor.press("Share");
    await visitor.press("To play it");
    await visitor.sees("#shared", "The link is copied.");
    const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
    await visitor.press("Close");
    await visitor.open("Tall", sample("ice/tall.txt"));

    const friend = new Visitor(await visitor.page.context().newPage());
    await friend.page.goto(link);
    await friend.sees("#title", "Wide");
    await friend.sees("#par", "7");
    assert.ok(await friend.page.locator("#pad").isVisible());

    // Each tab keeps its own maze.
    await visitor.page.reload();
    await visitor.sees("#title", "Tall");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

visit("a damaged, newer or huge link gets a message, and the maze stays", async (visitor, site) => {
  const packed = (text: string): string => deflateSync(text).toString("base64url");
  const whole = packed('version = 1\ntitle = "By hand"\ngrid = "S..F0"\n');
  const refused = {
    "damaged, or was cut short": `v1/view/${whole.slice(0, -9)}`,
    "version 2": `v2/view/${whole}`,
    "too large": `v1/view/${packed(".".repeat(33 << 20))}`,
  };
  for (const [message, fragment] of Object.entries(refused)) {
    await visitor.page.goto(`${site.url}#${fragment}`);
    await visitor.sees("#notice-text", new RegExp(message));
    await visitor.sees("#headline", "15 moves");
  }
  await visitor.page.goto(`${site.url}#v1/view/${whole}`);
  await visitor.sees("#title", "By hand");
});

visit("a reload keeps an unfinished drawing, the view and what was typed", async (visitor) => {
  const { page } = visitor;
  await visitor.enter("Check");
  await page.fill("#answer", "DLD");
  await visitor.enter("Draw");
  await page.getByRole("radio", { name: "Portal" }).check();
  await visitor.drag([2, 2]);
  await visitor.sees("#facts", /portal/);
  await page.reload();
  await visitor.sees("#facts", /portal/);
  await visitor.drag([9, 9]);
  const rows = sample("ice/ice-a.txt").toString().split("\n");
  const text = rows.with(1, ".P..0.....").with(8, "0.......P.").join("\n");
  await visitor.seesFindings(text, "--tile P=portal");
  assert.equal(await page.inputValue("#answer"), "DLD");
});

visit("no link, order, sample or new maze takes the place of a drawing", async (visitor, site) => {
  const { page } = visitor;
  await visitor.beginDrawing("S...\n0..F\n");
  await visitor.drag([3, 1]);
  await visitor.press("Blocks");
  const link = deflateSync('version = 1\ntitle = "Linked"\ngrid = "S..F0"\n').toString("base64url");
  await page.goto(`${site.url}#v1/view/${link}`);
  await visitor.sees("#title", "Linked");
  await visitor.enter("Generate");
  await page.getByLabel("Walking maze").check();
  await page.fill("#seed", "4");
  await visitor.press("Generate");
  await visitor.sees("#title", "Maze, seed 4");
  await visitor.press("Open");
  await visitor.press("The cup");
  await visitor.sees("#title", "The cup");
  await page.reload();
  await visitor.seesListed("Maze, seed 4", "Linked", "Untitled maze", "drawn");

  await visitor.press("Delete drawn");
  await visitor.press("Deleted Bring it back");
  await visitor.press("Delete Linked");
  await page.locator("#shelf b", { hasText: "drawn" }).click();
  await visitor.sees("#title", "drawn");
  assert.equal(await visitor.drawn(), "S.0.\n0..F\n");
  await page.reload();
  await visitor.seesListed("Maze, seed 4", "Untitled maze", "drawn");
});

visit("a duplicated tab draws on a copy", async (visitor) => {
  await visitor.beginDrawing("S...\n0..F\n");
  await visitor.drag([2, 1]);
  // Like a duplicate, a window that a page opens gets a copy of its session.
  const [popup] = await Promise.all([
    visitor.page.waitForEvent("popup"),
    visitor.page.evaluate(() => void open(location.href)),
  ]);
  const twin = new Visitor(popup);
  await twin.sees("#title", "drawn");
  await twin.sees("#headline", /./);
  await twin.drag([3, 1]);
  await visitor.drag([4, 1]);
  for (const [tab, text] of [
    [visitor, "S0.0\n0..F\n"],
    [twin, "S00.\n0..F\n"],
  ] as const) {
    await tab.page.reload();
    assert.equal(await tab.drawn(), text);
  }
});

visit("a thirteenth tab evicts nothing", async (visitor, site) => {
  const titles = Array.from({ length: 13 }, (_, index) => `maze ${13 - index}`);
  for (const title of titles.toReversed()) {
    // A tab is new if it has no session.
    await visitor.page.evaluate(() => sessionStorage.clear());
    await visitor.page.goto(site.url);
    await visitor.page.locator("#open").waitFor();
    await visitor.open(title, "S.0\n..F\n");
  }
  await visitor.seesListed(...titles);
});

/** `S.0` over `..F`, in the bytes that release 0.1.1 stored. */
function released(title: string, hasPortal: boolean, start: number | null = 0): number[] {
  const settings = { title, rules: "slide", diagonals: "none", metric: "", edge: "wall" };
  const pieces = hasPortal ? [{ symbol: "P", tile: "portal" }] : [];
  const sketch = {
    width: 3,
    height: 2,
    thin: false,
    settings,
    start,
    goals: [5],
    symbols: [..."0.SF"],
    pieces,
  };
  const heading = JSON.stringify({ version: 1, sketch });
  const cells = Uint32Array.of(0, hasPortal ? 256 : 0, 1, 0, 0, 0);
  return [
    ...Buffer.from(`${heading.padEnd(heading.length | 3)}\n`),
    ...new Uint8Array(cells.buffer),
  ];
}

visit(
  "what release 0.1.1 kept is in the list, and its tab goes on where it was",
  async (visitor) => {
    const tabs = {
      "1-1": { sketch: released("Half done", true), view: "draw" },
      "2-2": {
        sketch: released("Played", false),
        opened: {
          source: { title: "Played", bytes: [], settings: [] },
          notes: [{ text: "a guess", remedies: [{ setting: "wall", value: null }] }],
        },
        view: "play",
        actions: ["hint", { go: "down" }],
        controls: { answer: "DR" },
      },
    };
    await visitor.page.evaluate(async (tabs) => {
      const opening = indexedDB.open("maze-v1");
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("maze-v1");
        for (const [tab, kept] of Object.entries(tabs)) {
          const entries = Object.entries({ ...kept, sketch: Uint8Array.from(kept.sketch) });
          for (const entry of entries) store.put(entry, [tab, entry[0]]);
        }
      };
      await new Promise((done) => opening.addEventListener("success", done));
      for (const storage of [localStorage, sessionStorage]) storage.clear();
      localStorage.setItem("maze-v1", "1-1 2-2");
      sessionStorage.setItem("maze-v1", "2-2");
    }, tabs);
    await visitor.page.reload();
    await visitor.sees("#title", "Played");
    await visitor.sees("#scores", /Moves\s+1\s+Par\s+2\s+Hints\s+1/);
    assert.equal(await visitor.page.inputValue("#answer"), "DR");
    await visitor.seesListed("Half done", "Played");
    await visitor.press("Delete Played");
    await visitor.page.locator("#shelf b", { hasText: "Half done" }).click();
    await visitor.sees("#trouble-text", /Portal P has no partner/);
    await visitor.page.reload();
    await visitor.seesListed("Half done");
  },
);

visit("what release 0.2 kept is in the list, and a sketch that it saved opens", async (visitor) => {
  await visitor.page.evaluate(
    async (sketch) => {
      const card = { id: "1-2", title: "Kept", width: 3, height: 2, changed: 1, isSample: false };
      const work = { sketch: Uint8Array.from(sketch), origin: {} };
      const opening = indexedDB.open("maze-v2");
      await new Promise((done) => opening.addEventListener("success", done));
      const writing = opening.result.transaction(["cards", "works"], "readwrite");
      writing.objectStore("cards").put(card, card.id);
      writing.objectStore("works").put(work, card.id);
      await new Promise((done) => writing.addEventListener("complete", done));
    },
    released("Kept", false),
  );
  await visitor.press("Open");
  await visitor.page.locator("#shelf b", { hasText: "Kept" }).click();
  await visitor.sees("#headline", "2 moves");
  await visitor.offer("saved", Buffer.from(released("No start", false, null)));
  await visitor.sees("#title", "No start");
  await visitor.sees("#pointing", /Point at the start/);
});

visit("an unfinished level is saved as a file that opens again", async (visitor) => {
  await visitor.beginDrawing("S...\n0..F\n");
  await visitor.put("Portal", [2, 1]);
  const file = await visitor.download("TOML");
  await visitor.open("other", "S.0F\n");
  await visitor.offer("saved", file);
  await visitor.sees("#title", "drawn");
  await visitor.drag([3, 2]);
  assert.equal(await visitor.drawn(), "SP..\n0.PF\n");
});

visit("a maze is printed alone, or with its answer on a second page", async (visitor) => {
  const { page } = visitor;
  const pages = async (): Promise<number> =>
    (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
  const prints = await page.evaluateHandle(() => {
    const calls: unknown[] = [];
    window.print = () => calls.push(1);
    return calls;
  });
  await visitor.press("Share");
  for (const [index, name] of ["The maze alone", "With its answer"].entries()) {
    await visitor.press(name);
    await eventually(async () => assert.equal(await prints.evaluate((it) => it.length), index + 1));
    assert.equal(await pages(), index + 1);
  }
  assert.match((await page.textContent("#printout")) ?? "", /the answer15 moves/);
});
