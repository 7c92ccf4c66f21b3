// Remakes the README's picture of the page.

import { join } from "node:path";
import { openSite, REPOSITORY } from "./site.js";

const site = await openSite();
const page = await site.browser.newPage({ viewport: { width: 1320, height: 740 } });
await page.goto(site.url);
await page.getByText("best route").first().waitFor();
await page.screenshot({ path: join(REPOSITORY, "docs/images/page.png") });
await site.close();
