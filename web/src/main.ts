import load from "../generated/maze_web";
import { offerChoices } from "./choices";
import { keepControls } from "./controls";
import { Opener } from "./dialogs/open";
import { read } from "./dialogs/reading";
import { offerSharing } from "./dialogs/share";
import { all } from "./dom";
import { Engine } from "./engine";
import { Keeper } from "./keeper";
import { attempt, notify, showWork } from "./notices";
import { Page } from "./page";
import { CLASSIC } from "./samples";
import { Studio } from "./studio";
import { followTheme } from "./theme";
import { offerBrushes, showBrushes } from "./views/brushes";

/** Not every static server names the type that streaming needs. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("maze.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the page's program could not be loaded (${response.status})`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await load({ module_or_path: module });
  return module;
}

async function resume(keeper: Keeper, engine: Engine): Promise<Studio> {
  try {
    if (keeper.kept.sketch) return new Studio(keeper.kept.sketch);
  } catch {
    notify("The maze that was kept from last time could not be read.");
  }
  return new Studio((await read(await engine.takeOver(), CLASSIC)).bytes);
}

/** Once its maze is the page's own, a link leaves the address, or a reload would undo all edits. */
async function followLink(page: Page, engine: Engine): Promise<void> {
  const fragment = new TextEncoder().encode(location.hash.slice(1));
  if (fragment.length === 0) return;
  history.replaceState(null, "", location.pathname + location.search);
  const ask = await engine.takeOver();
  const { findings, bytes } = await ask("follow", {}, fragment);
  page.studio.replace(bytes);
  page.enter(findings.plays ? "play" : "solve");
}

async function start(): Promise<void> {
  let recolour = (): void => {};
  followTheme(() => recolour());
  const keeper = new Keeper(() => notify("This browser will not keep the maze over a reload."));
  const [module] = await Promise.all([compile(), keeper.recall()]);
  const engine = (): Engine => new Engine(module);
  const [first, second, errands] = [engine(), engine(), engine()];
  showWork([first, second, errands]);
  offerChoices();
  offerBrushes();
  keepControls(keeper);

  const page = new Page(await resume(keeper, first), keeper, [first, second]);
  const opener = new Opener(page, errands, engine());
  opener.showNotes();
  page.studio.onChange(() => opener.showNotes());
  offerSharing(page.studio, errands);
  recolour = () => {
    page.stage.recolour();
    showBrushes(page.stage.inks);
  };
  for (const dialog of all("dialog") as HTMLDialogElement[]) {
    dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  }

  window.onhashchange = () => attempt(() => followLink(page, errands));
  await attempt(() => followLink(page, errands));
  page.enter(keeper.kept.view ?? "solve");
  document.body.classList.remove("loading");
}

void attempt(start);
