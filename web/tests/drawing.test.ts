import assert from "node:assert/strict";
import { maze, report } from "./command.js";
import { PHONE, visits } from "./visitor.js";

const visit = visits();

visit("the mouse draws, the findings follow, and a stroke is one step", async (visitor) => {
  const [before, after] = ["S...0\n.....\n.....\n0...F\n", "S...0\n.000.\n.....\n0...F\n"];
  await visitor.beginDrawing(before);
  await visitor.drag([2, 2], [4, 2]);
  await visitor.seesFindings(after);
  assert.equal(await visitor.drawn(), after);
  await visitor.press("Undo");
  await visitor.seesFindings(before);
  assert.equal(await visitor.drawn(), before);
  await visitor.page.keyboard.press("Control+Shift+Z");
  assert.equal(await visitor.drawn(), after);
});

visit("the traps are marked where the command finds them", async (visitor) => {
  await visitor.enter("Draw");
  const { traps } = report("analyze mazes/ice/ice-a.txt");
  assert.ok(traps.length > 0);
  for (const trap of traps) await visitor.seesColour(trap, "#e9a9cd");
});

visit("the keyboard draws and resizes", async (visitor) => {
  await visitor.beginDrawing("S...\n....\n0..F\n");
  for (const key of ["ArrowRight", "Space", "ArrowDown", "Shift+ArrowRight"]) {
    await visitor.page.keyboard.press(key);
  }
  await visitor.sees("#spoken", "Column 3, row 2: wall");
  await visitor.page.locator("#width").fill("5");
  await visitor.page.keyboard.press("Tab");
  assert.equal(await visitor.drawn(), "S0...\n..0..\n0..F.\n");
  await visitor.page.locator("#height").fill("0");
  await visitor.page.keyboard.press("Tab");
  await visitor.sees("#notice-text", /at least one row/);
});

visit(
  "one finger draws, and two zoom without drawing",
  async (visitor) => {
    await visitor.beginDrawing("S.......\n........\n........\n0......F\n");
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
    assert.equal(await visitor.drawn(), "S.......\n.000....\n........\n0......F\n");
  },
  PHONE,
);

visit("every tile and setting means what it means to the command", async (visitor) => {
  await visitor.beginDrawing("S.....\n......\n......\n0....F\n");
  await visitor.put("Portal", [6, 1]);
  await visitor.sees("#facts", "portal P has no partner yet");
  await visitor.put("Portal", [2, 3]);
  const brushes = ["Snow", "Pit", "One-way", "Gem", "Key", "Door"];
  for (const [index, brush] of brushes.entries()) await visitor.put(brush, [index + 1, 2]);
  await visitor.put("Cost", [4, 3]);
  await visitor.put("Start", [2, 1]);
  await visitor.put("Goal", [3, 4]);
  await visitor.put("Erase", [6, 4]);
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
  await visitor.beginDrawing("S.0\n..F\n");
  await visitor.press("Thin walls");
  await visitor.drag([1, 1.45], [2, 1.45]);
  const text = "+--+--+--+\n|S       |\n+--+--+  +\n|      F |\n+--+--+--+\n";
  assert.equal(await visitor.drawn(), maze("convert - --to thin", text).toString());
});

visit("a typed title or size is kept when the next press is on the board", async (visitor) => {
  await visitor.beginDrawing("S...\n....\n0..F\n");
  await visitor.page.fill("#maze-title", "Mine");
  await visitor.drag([2, 2]);
  await visitor.sees("#title", "Mine");
  await visitor.page.fill("#width", "5");
  await visitor.drag([3, 1]);
  assert.equal(await visitor.drawn(), "S....\n.0...\n0..F.\n");
});

visit("neither painting nor shrinking wipes out the goal or an item", async (visitor) => {
  await visitor.beginDrawing("S....\n0..F.\n");
  await visitor.drag([4, 2]);
  await visitor.sees("#notice-text", /^The goal is on that cell/);
  await visitor.drag([3, 2], [5, 2]);
  assert.equal(await visitor.drawn(), "S....\n0.0F0\n");
  await visitor.put("Gem", [2, 2]);
  await visitor.page.fill("#width", "2");
  await visitor.page.keyboard.press("Enter");
  assert.equal(await visitor.drawn(), "SF\n0$\n");
});

visit("a moved portal keeps its partner", async (visitor) => {
  await visitor.beginDrawing("S....\n0...F\n");
  await visitor.put("Portal", [2, 1], [3, 1], [4, 1], [5, 1], [3, 1]);
  await visitor.drag([5, 1], [4, 2]);
  await visitor.drag([2, 2]);
  assert.equal(await visitor.drawn(), "SP.Q.\n0P.QF\n");
});

visit("Erase takes the thin walls that it crosses, or those around a cell", async (visitor) => {
  const rooms = (...rows: string[]): string => `+--+--+--+\n${rows.join("\n")}\n+--+--+--+\n`;
  await visitor.beginDrawing(rooms("|S |  |  |", "+--+--+--+", "|  |  |F |"));
  await visitor.put("Erase", [1, 2]);
  await visitor.drag([2, 1], [3, 1]);
  const left = rooms("|S |     |", "+  +--+--+", "|     |F |");
  assert.equal(await visitor.drawn(), maze("convert - --to thin", left).toString());
});

visit("the arrows draw after a brush is clicked, and choose one after Tab", async (visitor) => {
  const { page } = visitor;
  await visitor.beginDrawing("S...\n0..F\n");
  await visitor.put("Snow");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.equal(await visitor.drawn(), "S~..\n0..F\n");
  await visitor.put("Pit");
  for (const key of ["Tab", "Shift+Tab", "ArrowRight"]) await page.keyboard.press(key);
  assert.ok(await page.getByRole("radio", { name: "One-way" }).isChecked());
});
