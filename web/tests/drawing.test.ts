import assert from "node:assert/strict";
import { maze, report } from "./command.js";
import { type Cell, PHONE, type Visitor, visits } from "./visitor.js";

const visit = visits();

async function begin(visitor: Visitor, text: string): Promise<void> {
  await visitor.open("drawn", text);
  await visitor.enter("Draw");
}

async function drawn(visitor: Visitor): Promise<string> {
  return (await visitor.download("Text")).toString();
}

visit("the mouse draws, the findings follow, and a stroke is one step", async (visitor) => {
  const [before, after] = ["S...0\n.....\n.....\n0...F\n", "S...0\n.000.\n.....\n0...F\n"];
  await begin(visitor, before);
  await visitor.drag([2, 2], [4, 2]);
  await visitor.seesFindings(after);
  assert.equal(await drawn(visitor), after);
  await visitor.press("Undo");
  await visitor.seesFindings(before);
  assert.equal(await drawn(visitor), before);
  await visitor.page.keyboard.press("Control+Shift+Z");
  assert.equal(await drawn(visitor), after);
});

visit("the traps are marked where the command finds them", async (visitor) => {
  await visitor.enter("Draw");
  const { traps } = report("analyze mazes/ice/ice-a.txt");
  assert.ok(traps.length > 0);
  for (const trap of traps) await visitor.seesColour(trap, "#e9a9cd");
});

visit("the keyboard draws and resizes", async (visitor) => {
  await begin(visitor, "S...\n....\n0..F\n");
  for (const key of ["ArrowRight", "Space", "ArrowDown", "Shift+ArrowRight"]) {
    await visitor.page.keyboard.press(key);
  }
  await visitor.sees("#spoken", "Column 3, row 2: wall");
  await visitor.page.locator("#width").fill("5");
  await visitor.page.keyboard.press("Tab");
  assert.equal(await drawn(visitor), "S0...\n..0..\n0..F.\n");
  await visitor.page.locator("#height").fill("0");
  await visitor.page.keyboard.press("Tab");
  await visitor.sees("#notice-text", /at least one row/);
});

visit(
  "one finger draws, and two zoom without drawing",
  async (visitor) => {
    await begin(visitor, "S.......\n........\n........\n0......F\n");
    await visitor.touch([
      [2, 2],
      [4, 2],
    ]);
    const [, , fitted] = await visitor.placing();
    await visitor.touch(
      [
        [4, 3],
        [2, 3],
      ],
      [
        [5, 3],
        [7, 3],
      ],
    );
    assert.ok((await visitor.placing())[2] > 2 * fitted);
    assert.equal(await drawn(visitor), "S.......\n.000....\n........\n0......F\n");
  },
  PHONE,
);

visit("every tile and setting means what it means to the command", async (visitor) => {
  await begin(visitor, "S.....\n......\n......\n0....F\n");
  const put = async (brush: string, ...cells: Cell[]): Promise<void> => {
    await visitor.page.getByRole("radio", { name: brush, exact: true }).check();
    for (const cell of cells) await visitor.drag(cell);
  };
  await put("Portal", [6, 1]);
  await visitor.sees("#trouble-text", /portal/i);
  await put("Portal", [2, 3]);
  const brushes = ["Snow", "Pit", "One-way", "Gem", "Key", "Door"];
  for (const [index, brush] of brushes.entries()) await put(brush, [index + 1, 2]);
  await put("Cost", [4, 3]);
  await put("Start", [2, 1]);
  await put("Goal", [3, 4]);
  await put("Erase", [6, 4]);
  const settings = { rules: "walk", diagonals: "corner", edge: "wrap", metric: "cost" };
  for (const [id, value] of Object.entries(settings))
    await visitor.page.selectOption(`#${id}`, value);

  const tiles = "P=portal ~=snow x=pit >=right $=gem a=key A=door 5=5".split(" ");
  const flags = tiles.map((it) => `--tile ${it}`);
  flags.push(...Object.entries(settings).map(([name, value]) => `--${name} ${value}`));
  const text = ".S...P\n~x>$aA\n.P.5..\n0.F...\n";
  await visitor.seesFindings(text, flags.join(" "));
  const expected = maze(`convert - --to toml ${flags.join(" ")}`, text).toString();
  const saved = (await visitor.download("TOML")).toString().replace('title = "drawn"\n', "");
  assert.deepEqual(saved.split("\n").sort(), expected.split("\n").sort());
});

visit("thin walls are drawn along the lines between cells", async (visitor) => {
  await begin(visitor, "S.0\n..F\n");
  await visitor.press("Thin walls");
  await visitor.drag([1, 1.45], [2, 1.45]);
  const text = "+--+--+--+\n|S       |\n+--+--+  +\n|      F |\n+--+--+--+\n";
  assert.equal(await drawn(visitor), maze("convert - --to thin", text).toString());
});
