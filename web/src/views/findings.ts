// The best route, whether it is unique, and the traps, which several views tell.

import { element, make, select } from "../dom";
import { explain, Superseded } from "../fault";
import { type Sight, sightOf } from "../paint/sight";
import type { Analysis, BestRoute } from "../protocol";
import { grouped, plural, short } from "../words";
import type { Bench } from "./view";

/** The route waits so long for the further figures, so that both usually appear at once. */
const TOGETHER_MS = 120;

export interface Findings {
  route: BestRoute | null;
  /** Nothing while it is being worked out, and `null` if that failed. */
  analysis?: Analysis | null;
  sight: Sight;
}

type Fact = [text: string, tone?: string];

/** Fills the summary above the panel, and calls `show` once or twice unless the maze is unfinished. */
export async function find(bench: Bench, show: (findings: Findings) => void): Promise<void> {
  const { bytes, lacks } = bench.studio.sketch;
  const tell = (findings: Findings): void => {
    const { route } = findings;
    const none = lacks ? "No goal yet" : "No solution";
    bench.settle();
    summarise(route ? plural(route.moves, "move") : none, factsOf(findings));
    show(findings);
  };
  const ask = bench.engines[0].takeOver();
  let alone: Findings;
  try {
    const solved = await ask("solve", { coords: select("shown-coords").value }, bytes);
    alone = { route: solved.findings.route, sight: sightOf(solved) };
  } catch (thrown) {
    const { message, unfinished } = explain(thrown).fault;
    if (!unfinished) throw thrown;
    bench.clear();
    if (lacks === "start") summarise("No start yet", []);
    else summarise("Unfinished", [[message, "bad"]]);
    return;
  }
  const timer = setTimeout(() => tell(alone), TOGETHER_MS);
  try {
    const analysed = await ask("analyze", {}, bytes);
    const { legs, doublesBack } = alone.sight;
    tell({
      ...alone,
      analysis: analysed.findings,
      sight: { ...sightOf(analysed), legs, doublesBack },
    });
  } catch (thrown) {
    // The route stands, whatever became of the further figures.
    if (!(thrown instanceof Superseded)) tell({ ...alone, analysis: null });
  } finally {
    clearTimeout(timer);
  }
}

export function clearSummary(): void {
  summarise("", []);
}

function summarise(headline: string, facts: Fact[]): void {
  element("headline").textContent = headline;
  const chips = facts.map(([text, className = ""]) => make("li", { className }, text));
  element("facts").replaceChildren(...chips);
}

function factsOf({ route, analysis }: Findings): Fact[] {
  const facts: Fact[] = [];
  if (route && route.metric !== "moves") facts.push([`${route.metric} ${short(route.cost)}`]);
  if (analysis === null && route) facts.push(["other routes and traps not counted"]);
  if (analysis && !route) facts.push([`${plural(analysis.reachable, "cell")} in reach`]);
  if (analysis && route) {
    const { routes, traps, floor } = analysis;
    facts.push(routes === "1" ? ["one best route", "good"] : [`${many(routes)} best routes`]);
    if (floor) facts.push([plural(floor.deadEnds, "dead end")], [plural(floor.loops, "loop")]);
    else facts.push(traps === 0 ? ["no traps", "good"] : [plural(traps, "trap"), "trap"]);
  }
  return facts;
}

/** A count can have thousands of digits. */
function many(digits: string): string {
  if (digits.length <= 12) return grouped(Number(digits));
  const power = String(digits.length - 1).replace(/\d/g, (it) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(it)));
  return `about ${digits[0]}.${digits[1]} × 10${power}`;
}
