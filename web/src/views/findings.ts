// The best route, whether it is unique, and the traps, which several views tell.

import { element, make, select } from "../dom";
import { orMeanwhile } from "../engine";
import { BARE, type Sight, sightOf } from "../paint/sight";
import type { Analysis, BestRoute } from "../protocol";
import { grouped, plural, short } from "../words";
import type { Bench } from "./view";

export interface Findings {
  route: BestRoute | null;
  analysis?: Analysis;
  sight: Sight;
}

/** Fills the summary above the panel, and calls `show` once or twice. */
export async function find(bench: Bench, show: (findings: Findings) => void): Promise<void> {
  const tell = (findings: Findings): void => {
    summarise(findings);
    show(findings);
  };
  const ask = await bench.engines[0].takeOver();
  const { bytes } = bench.studio.sketch;
  const outdate = (): void => {
    clearSummary();
    bench.stage.clear();
  };
  const solving = ask("solve", { coords: select("coords").value }, bytes);
  const solved = await orMeanwhile(solving, outdate);
  const alone = { route: solved.findings.route, sight: { ...BARE, legs: solved.legs } };
  const analysed = await orMeanwhile(ask("analyze", {}, bytes), () => tell(alone));
  tell({
    ...alone,
    analysis: analysed.findings,
    sight: { ...sightOf(analysed), legs: solved.legs },
  });
}

export function clearSummary(): void {
  element("headline").textContent = "";
  element("facts").replaceChildren();
}

function summarise({ route, analysis }: Findings): void {
  element("headline").textContent = route ? plural(route.moves, "move") : "No solution";
  const facts: [text: string, tone?: string][] = [];
  if (route && route.metric !== "moves") facts.push([`${route.metric} ${short(route.cost)}`]);
  if (analysis && !route) facts.push([`${plural(analysis.reachable, "cell")} in reach`]);
  if (analysis && route) {
    const { routes, traps, floor } = analysis;
    facts.push(routes === "1" ? ["one best route", "good"] : [`${many(routes)} best routes`]);
    if (floor) facts.push([plural(floor.deadEnds, "dead end")], [plural(floor.loops, "loop")]);
    else facts.push(traps === 0 ? ["no traps", "good"] : [plural(traps, "trap"), "trap"]);
  }
  const chips = facts.map(([text, className = ""]) => make("li", { className }, text));
  element("facts").replaceChildren(...chips);
}

/** A count can have thousands of digits. */
function many(digits: string): string {
  if (digits.length <= 12) return grouped(Number(digits));
  const power = String(digits.length - 1).replace(/\d/g, (it) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(it)));
  return `about ${digits[0]}.${digits[1]} × 10${power}`;
}
