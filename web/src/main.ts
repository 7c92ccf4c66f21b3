import { offerChoices } from "./choices";
import { keepControls } from "./controls";
import { closeOnBackdrop } from "./dialogs/dialog";
import { Opener } from "./dialogs/open";
import { read } from "./dialogs/reading";
import { offerSharing } from "./dialogs/share";
import { acceptTransfers } from "./dialogs/transfers";
import { Engine } from "./engine";
import { compile, offerRetry, showLoadFailure } from "./loading";
import { attempt, notice } from "./notices";
import { Page } from "./page";
import { CLASSIC } from "./samples";
import { Keeper } from "./store/keeper";
import { entryOf, Library } from "./store/library";
import { migrate } from "./store/migration";
import { recall } from "./store/session";
import { followTheme } from "./theme";
import { offerBrushes, showBrushes } from "./views/brushes";

const NOT_KEPT = "This browser will not keep the maze once the page is closed. Save it with Share.";

/** Goes on with the tab's maze, or else with the classic puzzle. */
async function resume(library: Library, engine: Engine): Promise<Keeper> {
  try {
    const entry = await library.get(recall("bookmark")?.id ?? "");
    if (entry) return new Keeper(library, entry);
  } catch {
    notice.show("The maze that was kept from last time could not be read.");
  }
  const { sketch } = await read(engine.takeOver(), CLASSIC);
  return new Keeper(library, entryOf({ sketch, origin: { isSample: true } }));
}

/** Once its maze is the page's own, a link leaves the address, or a reload would open it again. */
async function followLink(page: Page, engine: Engine): Promise<void> {
  const fragment = new TextEncoder().encode(location.hash.slice(1));
  if (fragment.length === 0) return;
  history.replaceState(null, "", location.pathname + location.search);
  const { findings, bytes } = await engine.takeOver()("follow", {}, fragment);
  page.keeper.open({ sketch: bytes, origin: {} });
  page.enter(findings.plays ? "play" : "solve");
}

async function start(): Promise<void> {
  let recolour = (): void => {};
  followTheme(() => recolour());
  const library = new Library(() => notice.show(NOT_KEPT));
  const [module] = await Promise.all([compile(), library.open()]);
  await attempt(() => migrate(library));
  offerChoices();
  offerBrushes();
  keepControls();

  const background = new Engine(module);
  const page = new Page(await resume(library, background), module);
  const opener = new Opener(page, background);
  acceptTransfers(page, opener);
  offerSharing(page.studio, page.hire());
  closeOnBackdrop();
  recolour = () => {
    page.stage.recolour();
    showBrushes(page.stage.inks);
  };

  const links = page.hire();
  window.onhashchange = () => attempt(() => followLink(page, links));
  await attempt(() => followLink(page, links));
  document.body.classList.remove("loading");
  page.enter(recall("view") ?? "solve");
}

offerRetry();
void attempt(start, showLoadFailure);
