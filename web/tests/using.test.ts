// Watching, playing, checking and generating.

import assert from "node:assert/strict";
import { maze, report, sample } from "./command.js";
import { eventually, PHONE, visits } from "./visitor.js";

const visit = visits();
const CLASSIC = "mazes/ice/ice-a.txt";

visit("every algorithm ends as it does in the command", async (visitor) => {
  await visitor.enter("Watch");
  for (const algorithm of ["bfs", "astar", "dijkstra", "greedy", "dfs", "backtracking"]) {
    const { moves, expanded } = report(`solve ${CLASSIC} --algorithm ${algorithm}`);
    await visitor.page.selectOption("#algorithm", algorithm);
    await visitor.sees("#moment-1", /Start at/);
    await visitor.press("To the end");
    await visitor.sees("#moment-1", new RegExp(`in ${moves} moves.* ${expanded} \\w+ expanded`));
  }
});

visit("a search can be stepped, scrubbed and run beside another", async (visitor) => {
  const { page } = visitor;
  await visitor.open("cup", sample("walk/cup.txt"));
  await visitor.enter("Watch");
  await page.selectOption("#algorithm", "astar");
  await page.selectOption("#rival", "bfs");
  await visitor.sees("#moment-2", /Start at \(3,5\)/);
  await visitor.press("One step on");
  // The goal is 15 columns away.
  await visitor.sees("#moment-1 tbody", /^\(3,5\)\s+0\s+15\s+15$/);
  await page.locator("#scrub").fill("6");
  await visitor.sees("#moment-2 caption", "BFS: 4 cells in the queue");
  await visitor.seesColour([3, 4], "#f9cb40", [0.5, 0.15]);
  await page.locator("#speed").fill("4");
  await visitor.press("Run");
  for (const [pane, algorithm] of ["astar", "bfs"].entries()) {
    const { expanded } = report(`solve mazes/walk/cup.txt --algorithm ${algorithm}`);
    await visitor.sees(`#moment-${pane + 1}`, new RegExp(` ${expanded} \\w+ expanded`));
  }
});

visit("two frontiers with decimals each keep to their place", async (visitor) => {
  const { page } = visitor;
  const cup = maze("convert mazes/walk/cup.txt --diagonals clear --metric distance --to toml");
  await visitor.open("cup", cup);
  await visitor.enter("Watch");
  await page.selectOption("#rival", "astar");
  await visitor.sees("#moment-2", /Start at/);
  await page.locator("#scrub").fill("40");
  for (const box of ["#moment-1", "#moment-2"]) {
    await visitor.sees(`${box} tbody`, /\d\.\d\d/);
    assert.ok(await page.locator(box).evaluate((it) => it.scrollWidth <= it.clientWidth));
  }
});

visit(
  "a search runs by itself unless motion is unwanted, and can be paused",
  async (visitor) => {
    await visitor.enter("Watch");
    await visitor.sees("#moment-1 .status", /^[1-9]\d* expanded/);
    await visitor.page.locator("#panes").press("Home");
    await visitor.sees("#moment-1", /Start at/);
    assert.equal(await visitor.page.locator("#watch-play").getAttribute("aria-label"), "Run");
  },
  { reducedMotion: "no-preference" },
);

visit("the command's route wins at par, with hints, undo and a reload", async (visitor) => {
  const { page } = visitor;
  const ways = report(`solve ${CLASSIC}`).route.map((step) => step.direction);
  const keys = ways.map((way) => `Arrow${way.charAt(0).toUpperCase()}${way.slice(1)}`);
  await visitor.enter("Play");
  await visitor.sees("#par", String(ways.length));
  await visitor.press("Hint");
  await visitor.sees("#play-message", new RegExp(`go ${ways[0]}`));
  await visitor.sees("#legend", "hint");
  for (const key of [...keys.slice(0, 4), "u"]) await page.keyboard.press(key);
  await visitor.sees("#score", "3");
  await page.reload();
  await visitor.sees("#score", "3");
  await visitor.sees("#hints", "1");
  for (const key of keys.slice(3)) await page.keyboard.press(key);
  await visitor.sees("#play-message", /Solved in 15 moves: the best possible/);
});

visit(
  "swipes play",
  async (visitor) => {
    await visitor.open("swiped", "S..0\n....\n0.F.\n");
    await visitor.enter("Play");
    await visitor.sees("#par", "2");
    await visitor.touch([
      [1, 2],
      [3, 2],
    ]);
    await visitor.touch([
      [2, 1],
      [2, 3],
    ]);
    await visitor.sees("#play-message", /Solved in 2 moves/);
  },
  PHONE,
);

visit("an answer gets the command's verdict, and its mistake is marked", async (visitor) => {
  await visitor.enter("Check");
  for (const answer of [maze(`solve ${CLASSIC}`).toString(), "D L D", "down left left"]) {
    const { verdict, message } = report(`check ${CLASSIC} -`, answer);
    await visitor.page.getByLabel("An answer to check").fill(answer);
    await visitor.sees("#verdict h3", new RegExp(`^${verdict}$`, "i"));
    const shown = (await visitor.page.locator("#verdict p").first().innerText()).slice(1, -1);
    assert.ok(message.includes(shown), shown);
  }
  await visitor.seesColour([6, 2], "#ff8f80");
  await visitor.page.fill("#answer", maze(`solve ${CLASSIC} --coords rc0`).toString());
  await visitor.press("Read it as (row,column) from 0");
  await visitor.sees("#verdict h3", "Shortest");
});

visit("an order and a seed give the command's maze", async (visitor) => {
  const { page } = visitor;
  const gives = async (seed: number, order: string): Promise<void> => {
    await page.fill("#seed", String(seed));
    await visitor.press("Generate");
    await visitor.sees("#title", new RegExp(`seed ${seed}$`));
    const saved = maze("convert - --to toml", await visitor.download("TOML")).toString();
    const expected = maze("convert - --to toml", maze(`generate ${order} --seed ${seed}`));
    assert.equal(saved.replace(/^title.*\n/m, ""), expected.toString());
  };
  await visitor.enter("Generate");
  await page.fill("#ice-moves", "11");
  await page.check("#ice-no-traps");
  await gives(7, "ice --size 12x10 --moves 11 --unique --no-traps");
  await page.fill("#ice-moves", "5000");
  await visitor.press("Generate");
  await eventually(async () => assert.ok(await page.locator("#notice").isVisible()));

  await page.fill("#ice-moves", "8");
  await page.uncheck("#ice-no-traps");
  await page.getByText("Tiles and rules").click();
  await page.fill("#ice-snow", "2");
  await page.fill("#ice-gem", "1");
  await gives(8, "ice --size 12x10 --moves 8 --unique --with snow=2,gem=1");

  await page.getByLabel("Walking maze").check();
  await page.selectOption("#walk-method", "wilson");
  await page.check("#walk-openings");
  await gives(9, "walk --size 20x15 --method wilson --openings --to thin");
});

visit("a shape is the command's, and the ground outside it is blank", async (visitor) => {
  const { page } = visitor;
  await visitor.enter("Generate");
  await page.getByLabel("Walking maze").check();
  await page.selectOption("#walk-method", "eller");
  await page.selectOption("#walk-shape", "diamond");
  await page.selectOption("#walk-ends", "centre");
  await page.fill("#seed", "5");
  await visitor.press("Generate");
  await visitor.sees("#title", /seed 5$/);
  const order = "generate walk --size 20x15 --mask diamond --ends centre --seed 5 --to thin";
  assert.equal(await visitor.drawn(), maze(order).toString());
  // What is not painted reads as black.
  await visitor.seesColour([2, 2], "#000000", [0, 0]);
  await visitor.seesColour([8, 8], "#f6f5f1", [0.5, 0.5]);
  await visitor.enter("Draw");
  await visitor.seesColour([2, 2], "#3b4759", [0, 0]);
});
