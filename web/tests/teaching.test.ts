import assert from "node:assert/strict";
import { maze, sample } from "./command.js";
import { eventually, visits } from "./visitor.js";

const visit = visits();

visit("a longer route is called legal, and a shortest one is drawn beside it", async (visitor) => {
  await visitor.open("ice", "S..0\n....\n0.F.\n");
  await visitor.enter("Check");
  await visitor.page.fill("#answer", "down right down left");
  await visitor.sees("#verdict", /^Legal, but not the shortest\s+4 moves against 2/);
  await visitor.sees("#caption-2", "A shortest route");
  // The number of each move comes after the letters of the start and the goal.
  assert.match((await visitor.lettering(1)).join(""), /^FS1234/);
  assert.match((await visitor.lettering(2)).join(""), /^FS121/);
  await visitor.page.fill("#answer", "right down");
  await visitor.sees("#verdict h3", "Shortest");
  assert.ok(await visitor.page.locator("#canvas-2").isHidden());
});

visit("any cell tells its g, h and f, and the next one is marked", async (visitor) => {
  const { page } = visitor;
  await visitor.open("cup", sample("walk/cup.txt"));
  await visitor.enter("Watch");
  await page.selectOption("#algorithm", "astar");
  await page.selectOption("#rival", "bfs");
  await visitor.sees("#moment-2", /Start at/);
  await page.locator("#scrub").fill("6");
  await visitor.sees("#moment-1 caption", "A*: 4 cells in the heap by f");
  await visitor.sees("#moment-2 caption", "BFS: 4 cells in the queue");
  // The start is (3,5), and the goal is 15 columns to its right.
  const told = [
    [[3, 5], /^\(3,5\), expanded: g.0, h.15, f.15$/],
    [[3, 4], /^\(3,4\), waiting: g.1, h.16, f.17$/],
    [[6, 5], /^\(6,5\), not reached: g.\?, h.12, f.\?$/],
  ] as const;
  for (const [[column, row], scores] of told) {
    await page.mouse.move(...(await visitor.locate([column, row])));
    for (const pane of [1, 2]) await visitor.sees(`#scores-${pane}`, scores);
  }
  await visitor.sees("#legend", /next/);
  await visitor.seesColour([4, 5], "#d55e00", [0.2, 0.05]);
});

visit("rows and columns are numbered as the positions are", async (visitor) => {
  await visitor.open("small", "S.0\n..F\n");
  await visitor.enter("Watch");
  assert.equal((await visitor.lettering()).join(""), "FS12312");
  await visitor.page.selectOption("#shown-coords", "rc0");
  assert.equal((await visitor.lettering()).join(""), "FS01201");
});

visit("a search shows on costs, and with items it counts states", async (visitor) => {
  await visitor.open("costs", maze("convert - --costs --to toml", "S,9,9\n9,9,9\n9,9,F\n"));
  await visitor.enter("Watch");
  await visitor.sees("#moment-1", /Start at/);
  await visitor.press("To the end");
  await visitor.seesColour([3, 1], "#a9d6f5", [0.85, 0.85]);
  await visitor.open(
    "gem",
    sample("tiles/gem.toml")
      .toString()
      .replace(/^title.*/m, ""),
  );
  await visitor.sees("#moment-1", /Start at/);
  await visitor.press("One step on");
  await visitor.sees("#moment-1 caption", /1 state in the queue/);
  assert.doesNotMatch(await visitor.page.innerText("#moment-1"), /frontier/);
  await visitor.sees("#legend", /a state was found/);
});

visit("a walk that doubles back is numbered at its turns", async (visitor) => {
  await visitor.open(
    "fetch",
    maze("convert - --to toml --tile $=gem", "#########\n#$..S..F#\n#########\n"),
  );
  await visitor.sees("#headline", "9 moves");
  await eventually(async () => assert.match((await visitor.lettering()).join(""), /^FS39/));
});

visit("Space runs the search wherever the focus was left", async (visitor) => {
  const { page } = visitor;
  const button = (name: string) => page.getByRole("button", { name, exact: true }).waitFor();
  await visitor.enter("Watch");
  await visitor.sees("#moment-1", /Start at/);
  await page.locator("#speed").fill("-8");
  for (const control of ["[data-view=watch]", "#watch-next", "#algorithm", "#speed"]) {
    await page.focus(control);
    await page.keyboard.press("Space");
    await button("Pause");
    await page.focus(control);
    await page.keyboard.press("Space");
    await button("Run");
  }
  await visitor.sees("#moment-1", /Start at/);
});
