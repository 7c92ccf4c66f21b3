// Large mazes, long work, small screens, and the size of the page itself.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { maze, report } from "./command.js";
import { BUILT, launchChromium } from "./site.js";
import { PHONE, VIEWS, visits } from "./visitor.js";

// With 128 MiB, memory runs out soon.
const visit = visits(() => launchChromium("--js-flags=--wasm-max-mem-pages=2048"));

test("the page is at most 1.5 MB compressed", (context) => {
  const sizes = readdirSync(BUILT).map((name) => gzipSync(readFileSync(join(BUILT, name))).length);
  const size = sizes.reduce((sum, it) => sum + it);
  context.diagnostic(`${size} bytes through gzip`);
  assert.ok(size <= 1_500_000);
});

visit("a maze of a million cells is solved, and pans and zooms", async (visitor) => {
  const text = maze("generate walk --size 500x500 --method kruskal --seed 1");
  await visitor.open("large", text);
  await visitor.sees("#headline", `${report("solve -", text).moves?.toLocaleString("en")} moves`);
  const [, , fitted] = await visitor.placing();
  for (let step = 0; step < 8; step++) await visitor.page.keyboard.press("+");
  const [left, top, size] = await visitor.placing();
  assert.ok(size > 30 * fitted);
  await visitor.drag([501, 501], [505, 503]);
  const [newLeft, newTop] = await visitor.placing();
  assert.deepEqual(
    [newLeft - left, newTop - top].map((it) => Math.round(it / size)),
    [4, 2],
  );
  await visitor.seesColour([501, 501], "#3b4759");
});

visit("long work can be cancelled", async (visitor) => {
  await visitor.enter("Generate");
  await visitor.page.fill("#ice-moves", "70");
  await visitor.page.check("#ice-no-traps");
  await visitor.press("Generate");
  await visitor.press("Cancel");
  await visitor.sees("#notice-text", /^Stopped/);
  await visitor.enter("Play");
  await visitor.sees("#par", "15");
});

visit("running out of memory is a message, and the maze is kept", async (visitor) => {
  // The goal lies behind a door, and so does its key. Every set of the other keys is tried.
  const grid = ["S....BbF", ".....###", ...Array(3).fill("a.a.a.a.\n.a.a.a.a")].join("\n");
  const flags = "--rules walk --diagonals clear --tile a-b=key --tile B=door";
  const document = maze(`convert - --to toml ${flags}`, grid);
  await visitor.open("keys", document);
  await visitor.sees("#trouble-text", /not enough memory/);
  const saved = await visitor.download("TOML");
  assert.equal(saved.toString().replace('title = "keys"\n', ""), document.toString());
  await visitor.open("small", "S..0\n....\n0.F.\n");
  await visitor.sees("#headline", "2 moves");
});

visit("a route stands when there is no memory for the further figures", async (visitor) => {
  // The goal is one step away, but 24 keys give millions of states to count.
  const grid = ["SF......", ...Array(3).fill("a.a.a.a.\n.a.a.a.a")].join("\n");
  await visitor.open(
    "keys",
    maze("convert - --to toml --rules walk --diagonals any --tile a=key", grid),
  );
  await visitor.sees("#facts", /not counted/);
  await visitor.sees("#headline", "1 move");
  await visitor.sees("#notices", "");
});

visit(
  "on a dark phone every view fits, and every control has a name",
  async (visitor) => {
    const { page } = visitor;
    await visitor.seesColour([7, 1], "#18242f");
    for (const view of VIEWS) {
      await visitor.enter(view);
      const overflows = await page.$$eval("body, aside", (all) =>
        all.some((it) => it.scrollWidth > it.clientWidth),
      );
      assert.ok(!overflows, view);
      const tree = await page.locator("body").ariaSnapshot();
      assert.doesNotMatch(
        tree,
        /- (button|textbox|combobox|slider|spinbutton|checkbox|radio)(?! ")\b/,
      );
    }
    await visitor.press("Dark theme");
    await visitor.seesColour([7, 1], "#eef7fc");
  },
  { ...PHONE, colorScheme: "dark" },
);
