// Small screens, notices, and the loading of the page.

import assert from "node:assert/strict";
import { PHONE, PHONE_ON_ITS_SIDE, VIEWS, Visitor, visits } from "./visitor.js";

const visit = visits();

/** Whether each of these is whole in the window, with nothing over its corners or its middle. */
function areInSight({ page }: Visitor, selector: string): Promise<boolean> {
  return page.$$eval(selector, (all) =>
    all.every((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      const isOnTop = (across: number, down: number): boolean =>
        it.contains(document.elementFromPoint(x + across * width, y + down * height));
      return [0.1, 0.5, 0.9].every((across) =>
        [0.1, 0.5, 0.9].every((down) => isOnTop(across, down)),
      );
    }),
  );
}

for (const [name, screen] of Object.entries({
  desktop: {},
  phone: PHONE,
  "phone on its side": PHONE_ON_ITS_SIDE,
})) {
  visit(
    `on a ${name} no notice covers or moves the board, and each can be closed`,
    async (visitor, site) => {
      const { page } = visitor;
      const board = await page.locator("#canvas-1").boundingBox();
      await visitor.holdBack("solve");
      await page.getByLabel("Show traps").check();
      await visitor.press("Cancel");
      await page.goto(`${site.url}#v1/view/cut`);
      for (const id of ["trouble", "notice"]) await page.locator(`#${id}`).waitFor();
      assert.ok(await areInSight(visitor, "#canvas-1, #margin button"));
      assert.deepEqual(await page.locator("#canvas-1").boundingBox(), board);
      for (const id of ["trouble", "notice"]) await page.click(`#${id}-close`);
      await visitor.sees("#notices", "");
    },
    screen,
  );
}

visit(
  "a phone on its side shows the board and the controls, and each view opens at its top",
  async (visitor) => {
    const panel = visitor.page.locator("#panel");
    for (const view of VIEWS) {
      await panel.evaluate((it) => it.scrollTo(0, 1000));
      await visitor.enter(view);
      const room = await panel.evaluate((it) => [it.scrollTop, it.scrollWidth - it.clientWidth]);
      assert.deepEqual(room, [0, 0], view);
      assert.ok(await areInSight(visitor, "nav button, #actions button, #canvas-1"), view);
      assert.ok((await visitor.placing())[2] >= 18, view);
      if (view === "Play")
        assert.ok(await areInSight(visitor, "#play-controls button:not([hidden])"));
    }
  },
  PHONE_ON_ITS_SIDE,
);

visit(
  "the longest seed is shown whole",
  async (visitor) => {
    const seed = String(2n ** 64n - 1n);
    await visitor.enter("Generate");
    await visitor.page.getByLabel("Walking maze").check();
    await visitor.page.fill("#seed", seed);
    await visitor.press("Generate");
    await visitor.sees("#seed-used", seed);
    assert.ok(await areInSight(visitor, "#seed-used"));
  },
  PHONE,
);

visit(
  "loading shows its progress, and a load that fails can be tried again",
  async (first, site) => {
    // The failure is logged as an error, so it takes place in a context that does not listen.
    const page = await site.browser.newPage();
    const visitor = new Visitor(page);
    await page.route("**/maze.wasm", (route) => route.abort(), { times: 1 });
    await page.goto(site.url);
    await visitor.sees("#loading-text", /could not be loaded/);
    await page.getByRole("link", { name: "Try again" }).click();
    await visitor.sees("#headline", "15 moves");
    await page.close();

    await first.page.addInitScript(() => {
      const whole = fetch;
      window.fetch = async (url) => {
        const bytes = new Uint8Array(await (await whole(url)).arrayBuffer());
        const start = (stream: ReadableStreamDefaultController): void =>
          stream.enqueue(bytes.subarray(0, 0.425 * bytes.length));
        return new Response(new ReadableStream({ start }));
      };
    });
    await first.page.reload();
    await first.sees("#loading-text", "Loading… 42%");
  },
);
