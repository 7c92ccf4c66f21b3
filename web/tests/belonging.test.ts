// What is shown belongs to the maze that is shown, however slow a request is, and however it ends.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { maze, report, sample } from "./command.js";
import { visits } from "./visitor.js";

const visit = visits();
const SHORT = "S..0\n....\n0.F.\n";

visit("a new maze is played at once, and shows nothing of the last", async (visitor) => {
  const { page } = visitor;
  await visitor.open("first", SHORT);
  await visitor.enter("Play");
  for (const key of "ds") await page.keyboard.press(key);
  await visitor.sees("#play-message", /Solved in 2 moves/);
  const release = await visitor.holdBack("onward");
  await visitor.open("second", sample("ice/ice-a.txt"));
  assert.equal(await page.innerText("#play-message"), "Reach the goal.");
  await page.keyboard.press("s");
  await visitor.press("Cancel");
  await visitor.sees("#trouble-text", /^Stopped/);
  await visitor.sees("#scores", /Moves\s+1\s+Par\s+\?/);
  await release();
  await visitor.press("Try again");
  await visitor.sees("#scores", /Moves\s+1\s+Par\s+15/);
});

visit("a hint that is cancelled or overtaken changes nothing", async (visitor) => {
  await visitor.enter("Play");
  await visitor.sees("#par", "15");
  const release = await visitor.holdBack("onward");
  await visitor.press("Hint");
  await visitor.press("Cancel");
  await visitor.press("Hint");
  await visitor.page.keyboard.press("s");
  await release();
  await visitor.sees("#scores", /Moves\s+1\s+Par\s+15\s+Hints\s+0/);
  await visitor.press("Hint");
  await visitor.sees("#play-message", /From here it takes 14 moves/);
  await visitor.sees("#hints", "1");
});

visit("the game warns of a trap", async (visitor) => {
  await visitor.open("trap", ".....\n.....\n.SF..\n.....\n.....\n");
  await visitor.enter("Play");
  for (const key of "wa") await visitor.page.keyboard.press(key);
  await visitor.sees("#play-message", /^Trapped/);
});

visit("a slow solve leaves no old result beside an edited maze", async (visitor) => {
  await visitor.enter("Draw");
  await visitor.sees("#headline", "15 moves");
  await visitor.holdBack("solve");
  await visitor.drag([2, 2]);
  await visitor.press("Cancel");
  await visitor.sees("#summary", "");
});

visit("slow playback offers no Cancel, and goes on", async (visitor) => {
  await visitor.enter("Watch");
  await visitor.page.selectOption("#rival", "astar");
  await visitor.sees("#moment-2", /Start at/);
  const release = await visitor.holdBack("seek");
  await visitor.press("Run");
  await pause(1000);
  assert.ok(await visitor.page.locator("#notices .working").isHidden());
  await release();
  for (const pane of [1, 2]) await visitor.sees(`#moment-${pane}`, /[1-9]\d* (cells )?expanded/);
});

visit("an order outlasts its view, and it is the new puzzle that is played", async (visitor) => {
  const order = async (seed: string): Promise<() => Promise<void>> => {
    const release = await visitor.holdBack("generate");
    await visitor.enter("Generate");
    await visitor.page.fill("#ice-moves", "5");
    await visitor.page.fill("#seed", seed);
    await visitor.press("Generate");
    return release;
  };
  let release = await order("1");
  await visitor.press("Play it when ready");
  await release();
  await visitor.sees("#par", "5");

  release = await order("2");
  await visitor.enter("Solve");
  await release();
  await visitor.sees("#title", /seed 2$/);

  release = await order("3");
  await visitor.open("meanwhile", SHORT);
  await release();
  await visitor.sees("#notice-text", /seed 3” is ready/);
  await visitor.sees("#title", "meanwhile");
  await visitor.press("Open it");
  await visitor.sees("#title", /seed 3$/);
});

visit("an order that cannot be met times out", async (visitor) => {
  await visitor.page.clock.install();
  await visitor.enter("Generate");
  await visitor.page.fill("#ice-moves", "70");
  await visitor.page.check("#ice-no-traps");
  await visitor.press("Generate");
  await visitor.sees("#notices .working", /steps done/);
  await visitor.page.clock.fastForward(30_000);
  await visitor.sees("#notice-text", /^No such maze was found in 30 seconds/);
  await visitor.sees("#headline", "15 moves");
});

visit(
  "an answer that is pasted or dropped in Check is checked, in coords of its own",
  async (visitor) => {
    await visitor.enter("Check");
    await visitor.transfer("paste", "D L D");
    await visitor.sees("#verdict h3", "Unfinished");
    await visitor.transfer("drop", maze("solve mazes/ice/ice-a.txt --coords rc0").toString());
    await visitor.press("Read it as (row,column) from 0");
    await visitor.sees("#verdict h3", "Shortest");
    await visitor.enter("Solve");
    const [first] = report("solve mazes/ice/ice-a.txt").route;
    await visitor.sees("#steps li:first-child", `${first?.direction} to (${first?.to})`);
  },
);
