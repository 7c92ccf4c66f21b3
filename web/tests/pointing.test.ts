// Opening a file that leaves something to be said.

import assert from "node:assert/strict";
import { maze } from "./command.js";
import { eventually, PHONE, type Visitor, visits } from "./visitor.js";

const visit = visits();

/** No endpoints, and no way in. */
const CLOSED = maze("generate walk --size 5x4 --seed 3 --to blocks")
  .toString()
  .replace(/[SF]/g, ".");

/** The rows as a PNG of navy on white, with a margin. */
async function picture({ page }: Visitor, text: string): Promise<Buffer> {
  const url = await page.evaluate((rows) => {
    const [width, height] = [16 * (rows[0]?.length ?? 0) + 60, 16 * rows.length + 40];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.fillStyle = "#102040";
    for (const [y, row] of rows.entries()) {
      for (const [x, it] of [...row].entries()) {
        if (it === "#") context.fillRect(37 + 16 * x, 13 + 16 * y, 16, 16);
      }
    }
    return canvas.toDataURL();
  }, text.trimEnd().split("\n"));
  return Buffer.from(url.split(",")[1] ?? "", "base64");
}

async function type(visitor: Visitor, text: string): Promise<void> {
  await visitor.press("Open");
  await visitor.page.getByLabel("The maze as text").fill(text);
}

visit("a picture with no endpoints opens as itself, and they are pointed at", async (visitor) => {
  const png = await picture(visitor, CLOSED);
  await visitor.open("closed", png);
  await visitor.sees("#pointing", /Point at the start/);
  await visitor.seesColour([1, 1], "#102040");
  await visitor.seesColour([2, 2], "#ffffff");
  await visitor.drag([3, 3]);
  await visitor.sees("#notice-text", /^Nobody can stand there/);
  await visitor.drag([2, 2]);
  await visitor.sees("#pointing", /Point at the goal/);
  await visitor.drag([10, 8]);
  await visitor.seesFindings(png, "--start 2,2 --goal 10,8");

  await visitor.drag([10, 8], [2, 8]);
  await visitor.seesFindings(png, "--start 2,2 --goal 2,8");
  await visitor.page.reload();
  await visitor.seesColour([1, 1], "#102040");
  await visitor.press("Move the start");
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await visitor.page.keyboard.press(key);
  await visitor.seesFindings(png, "--start 4,2 --goal 2,8");
  await visitor.page.getByLabel("Show the picture").uncheck();
  await visitor.seesColour([1, 1], "#3b4759");
});

visit(
  "a finger places the start, and a goal that is marked stays",
  async (visitor) => {
    const text = "#####\n#..F#\n#.###\n#####\n";
    await visitor.open("no start", text);
    await visitor.sees("#headline", "No start yet");
    await visitor.page.touchscreen.tap(...(await visitor.locate([2, 3])));
    await visitor.seesFindings(text, "--start 2,3");
  },
  PHONE,
);

visit("two readings are shown as pictures to choose from", async (visitor) => {
  const text = "0,1,0,1\n1,1,0,0\n0,0,1,1\n1,0,1,0\n";
  await type(visitor, text);
  await visitor.press("Open this");
  await eventually(async () =>
    assert.equal(await visitor.page.locator("#readings canvas").count(), 2),
  );
  await visitor.press("Wall: 1");
  await visitor.drag([3, 1]);
  await visitor.drag([4, 2]);
  await visitor.seesFindings(text, "--wall 1 --start 3,1 --goal 4,2");
});

visit("settings that belong together are offered together", async (visitor) => {
  const text = "SHooH\noooHo\nHHooF\n";
  await type(visitor, text);
  await visitor.press("Open this");
  await visitor.press("Wall: H, Floor: o");
  await visitor.seesFindings(text, "--wall H --floor o");
});

visit(
  "one button applies all settings, and a correction replaces the wrong value",
  async (visitor) => {
    const field = (name: string) => visitor.page.getByRole("textbox", { name, exact: true });
    await type(visitor, CLOSED);
    await visitor.page.getByText("More about how to read it").click();
    await field("Start").fill("2,2");
    await field("Goal").fill("nowhere");
    await visitor.press("Open this");
    await visitor.sees("#open-fault", /Expected/);
    assert.equal(await field("Goal").getAttribute("aria-invalid"), "true");
    await field("Goal").fill("3,3");
    await visitor.press("Open this");
    await visitor.sees("#open-fault", /is in a wall/);
    await field("Goal").fill("10,8");
    await visitor.press("Open this");
    await visitor.seesFindings(CLOSED, "--start 2,2 --goal 10,8");

    await visitor.press("Change how the file is read");
    await field("Goal").fill("2,8");
    await visitor.press("Open this");
    await visitor.seesFindings(CLOSED, "--start 2,2 --goal 2,8");
  },
);

visit("no word of the command shows through", async (visitor) => {
  const hints = (): Promise<string> =>
    visitor.page.$$eval("#open-form input", (all) =>
      all.map((it) => it.getAttribute("placeholder")).join("|"),
    );
  await visitor.offer("unknown", "S..0\n.O..\n0..F\n");
  await visitor.sees("#open-fault", /Line 2/);
  assert.doesNotMatch(await visitor.page.innerText("#open-form"), /KIND|--\w/);
  await visitor.offer("blank", await picture(visitor, "...\n"));
  await visitor.sees("#open-subject", "blank");
  assert.doesNotMatch(await hints(), /WxH|symbol|#/);
  await visitor.press("Close");
  await visitor.enter("Check");
  await visitor.page.fill("#answer", maze("solve mazes/ice/ice-a.txt --coords rc0").toString());
  await visitor.sees("#verdict", /“Positions: \(row,column\) from 0”/);
  assert.doesNotMatch(await visitor.page.innerText("#verdict"), /rc0|coords/);
});

visit("the box shows the faulty line, keeps a draft, and holds no old maze", async (visitor) => {
  const box = visitor.page.getByLabel("The maze as text");
  const rows = ["S..0", ...Array(98).fill("..0."), "0..F"];
  await type(visitor, rows.with(59, "..?.").join("\n"));
  await visitor.press("Open this");
  await visitor.sees("#open-fault", /Line 60, column 3/);
  const [top, bottom] = await box.evaluate((it) =>
    [it.scrollTop, it.scrollTop + it.clientHeight].map((y) => (100 * y) / it.scrollHeight),
  );
  assert.ok(Number(top) < 59 && Number(bottom) > 60, `${top} to ${bottom}`);
  await visitor.page.keyboard.type("0");
  await visitor.page.mouse.click(3, 3);
  await visitor.page.reload();
  await visitor.press("Open");
  assert.equal(await box.inputValue(), rows.join("\n"));
  await visitor.press("Open this");
  await visitor.sees("#measures", "4 × 100");
  await visitor.press("Open");
  assert.equal(await box.inputValue(), "");
});

/** Two frames of 2 by 2 pixels each, made with Pillow. */
const ANIMATIONS = {
  GIF: "R0lGODlhAgACAIEAAP///wAAAAAAAAAAACH5BAAKAAAALAAAAAACAAIAAAgGAAEEGBgQACH5BAEKAAEALAAAAAACAAIAgf///wAAAAAAAAAAAAgGAAMAGBgQADs=",
  WebP: "UklGRpAAAABXRUJQVlA4WAoAAAASAAAAAQAAAQAAQU5JTQYAAAAAAAAAAABBTk1GLAAAAAAAAAAAAAEAAAEAAGQAAAJWUDhMEwAAAC8BQAAADzD/8z//8x94mICI/kcAQU5NRjAAAAAAAAAAAAABAAABAABkAAAAVlA4TBgAAAAvAUAAEA8w//M///Mf8FAIIAAKmoj+RwM=",
  PNG: "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAACGFjVEwAAAACAAAAAPONk3AAAAAaZmNUTAAAAAAAAAACAAAAAgAAAAAAAAAAAAEACgAA6FTcAAAAAA9JREFUeJxj+P//PwMcAAAj6gL+k3MdgQAAABpmY1RMAAAAAQAAAAIAAAACAAAAAAAAAAAAAQAKAABzJzbUAAAAGmZkQVQAAAACeJxj/P//PwMDAxMDAwMDAwMAJAYDAV0QROoAAAAASUVORK5CYII=",
};

visit("an animation is refused, and not solved from its first frame", async (visitor) => {
  for (const [kind, data] of Object.entries(ANIMATIONS)) {
    await visitor.offer(kind, Buffer.from(data, "base64"));
    await visitor.sees("#open-subject", kind);
    await visitor.sees("#open-fault", /animat/);
  }
});
