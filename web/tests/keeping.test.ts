// Downloads, links and reloads.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { maze, sample } from "./command.js";
import { Visitor, visits } from "./visitor.js";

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
  await visitor.sees("#trouble-text", /portal/i);
  await page.reload();
  await visitor.sees("#trouble-text", /portal/i);
  await visitor.drag([9, 9]);
  const rows = sample("ice/ice-a.txt").toString().split("\n");
  const text = rows.with(1, ".P..0.....").with(8, "0.......P.").join("\n");
  await visitor.seesFindings(text, "--tile P=portal");
  assert.equal(await page.inputValue("#answer"), "DLD");
});
