import assert from "node:assert/strict";
import { maze, report, sample } from "./command.js";
import { visits } from "./visitor.js";

const visit = visits();

visit("it opens on the classic puzzle, solved", async (visitor) => {
  const { route } = report("solve mazes/ice/ice-a.txt");
  const steps = route.map(({ direction, to }) => `${direction} to (${to})`);
  await visitor.sees("#steps", steps.join("\n"));
  await visitor.seesFindings(sample("ice/ice-a.txt"));
  await visitor.seesColour([6, 1], "#3b4759");
  await visitor.seesColour([7, 1], "#eef7fc");
});

visit("it reads the command's files, pictures included", async (visitor) => {
  const files = ["families/box.txt", "ice/unsolvable.txt", "families/matrix.csv"];
  files.push("pictures/rooms.png", "families/pac-man.lay", "pictures/blocks.png", "ice/wide.txt");
  for (const file of files) {
    await visitor.open(file.replace(/\W/g, " "), sample(file));
    await visitor.seesFindings(sample(file));
  }
});

visit("it reads a JPEG and an SVG", async (visitor) => {
  const text = maze("generate walk --size 6x5 --seed 3 --to blocks").toString().trimEnd();
  const rows = text.split("\n").map((row) => [...row]);
  const walls = rows.flatMap((row, y) =>
    row.flatMap((it, x) =>
      it === "#" && `${x},${y}` !== "1,0" && `${x},${y}` !== "11,10" ? [[x, y]] : [],
    ),
  );
  const squares = walls.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="208" height="176" viewBox="0 0 13 11">
    <path d="M0 0h13v11H0z" fill="#fff"/><path d="${squares}"/></svg>`;
  const jpeg = await visitor.page.evaluate((squares) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 208, height: 176 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = "#fff";
    context.fillRect(0, 0, 208, 176);
    context.scale(16, 16);
    context.fillStyle = "#000";
    context.fill(new Path2D(squares));
    return canvas.toDataURL("image/jpeg").split(",")[1] ?? "";
  }, squares);
  for (const [title, file] of [
    ["jpeg", Buffer.from(jpeg, "base64")],
    ["svg", svg],
  ] as const) {
    await visitor.open(title, file);
    await visitor.seesFindings(file);
  }
  await visitor.offer("cut short", Buffer.from(jpeg, "base64").subarray(0, 40));
  await visitor.sees("#open-fault", /damaged/);
});

visit("a maze can be pasted or dropped anywhere", async (visitor) => {
  await visitor.transfer("paste", sample("ice/tall.txt").toString());
  await visitor.seesFindings(sample("ice/tall.txt"));
  await visitor.transfer("drop", sample("ice/ice-b.txt").toString());
  await visitor.sees("#title", "dropped");
  await visitor.seesFindings(sample("ice/ice-b.txt"));
});

visit("every sample of the gallery can be won", async (visitor) => {
  await visitor.press("Open");
  const titles = await visitor.page.locator("#gallery button").allInnerTexts();
  assert.ok(titles.length >= 6);
  await visitor.press("Close");
  for (const title of titles.reverse()) {
    await visitor.press("Open");
    await visitor.press(title);
    await visitor.sees("#title", title);
    await visitor.sees("#headline", /^\d+ moves$/);
    await visitor.seesFindings(await visitor.download("TOML"));
  }
});

visit("an error shows its line, and its remedy is a control", async (visitor) => {
  const text = "S..0\n.?..\n0..F\n";
  await visitor.press("Open");
  await visitor.page.getByLabel("The maze as text").fill(text);
  await visitor.press("Open this");
  await visitor.sees("#open-fault", /Line 2, column 2/);
  await visitor.sees("#open-fault mark", "?");
  await visitor.page.getByLabel("Meaning of ?").selectOption("snow");
  await visitor.press("Open this");
  await visitor.sees("#measures", "4 × 3");
  await visitor.seesFindings(text, "--tile ?=snow");
});

visit("the reader's notes are shown, and the missing goal is pointed at", async (visitor) => {
  const text = "#####\n#S..#\n#####\n";
  await visitor.open("shut in", text);
  await visitor.sees("#notes", /goal/);
  await visitor.sees("#pointing", /Point at the goal/);
  await visitor.drag([4, 2]);
  await visitor.seesFindings(text, "--goal 4,2");
  await visitor.sees("#notes", "");
});

visit("a title and a faulty line stay text", async (visitor) => {
  const markup = "<img src=x onerror=alert(1)>";
  await visitor.offer("titled", `version = 1\ntitle = "${markup}"\ngrid = "S.0F"\n`);
  await visitor.sees("#title", markup);
  await visitor.offer("faulty", `version = 1\ngrid = "S.0F"\nrules = "${markup}"\n`);
  await visitor.sees("#open-fault pre", /<img src=x/);
  assert.equal(await visitor.page.locator("img").count(), 1);
});
