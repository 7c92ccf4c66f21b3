// A short run through each view, in a second browser.

import { maze, sample } from "./command.js";
import { launchFirefox } from "./site.js";
import { visits } from "./visitor.js";

visits(launchFirefox)("every view works in Firefox", async (visitor) => {
  const { page } = visitor;
  await visitor.open("rooms", sample("pictures/rooms.png"));
  await visitor.seesFindings(sample("pictures/rooms.png"));

  await visitor.open("drawn", "S..0\n....\n0...\n");
  await visitor.sees("#pointing", /goal/);
  await visitor.drag([3, 3]);
  await visitor.sees("#headline", "2 moves");

  await visitor.enter("Draw");
  // In Firefox, `fill` sets the value as a script would, and no change follows.
  await page.locator("#maze-title").selectText();
  await page.keyboard.type("Mine");
  await visitor.drag([2, 1]);
  const text = "S0.0\n....\n0.F.\n";
  await visitor.seesFindings(text);
  await page.reload();
  await visitor.sees("#title", "Mine");
  await visitor.seesColour([2, 1], "#3b4759");

  await visitor.enter("Watch");
  await visitor.sees("#moment-1", /BFS/);
  await visitor.press("To the end");
  await page.mouse.move(...(await visitor.locate([1, 2])));
  await visitor.sees("#scores-1", /expanded: g.1/);

  await visitor.enter("Play");
  for (const key of "sdsa") await page.keyboard.press(key);
  await visitor.sees("#play-message", /Solved in 4 moves: the best/);

  await visitor.enter("Check");
  await page.fill("#answer", maze("solve -", text).toString());
  await visitor.sees("#verdict h3", "Shortest");

  await visitor.enter("Generate");
  await page.fill("#ice-moves", "6");
  await page.fill("#seed", "1");
  await visitor.press("Generate");
  await visitor.sees("#headline", "6 moves");
  await visitor.seesListed("Ice puzzle, seed 1", "Mine", "rooms");
});
