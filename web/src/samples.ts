// The gallery. Each sample is a file with the settings that the command would need for it.

import openings from "../../mazes/escape/two-openings.txt";
import mouse from "../../mazes/families/micromouse.txt";
import classic from "../../mazes/ice/ice-a.txt";
import second from "../../mazes/ice/ice-b.txt";
import cup from "../../mazes/walk/cup.txt";
import gems from "../samples/gems.txt";
import hedges from "../samples/hedges.txt";
import hills from "../samples/hills.txt";
import keys from "../samples/keys.txt";
import portals from "../samples/portals.txt";
import type { Setting } from "./protocol";
import type { Source } from "./source";

function sample(title: string, text: string, ...settings: Setting[]): Source {
  return { title, bytes: new TextEncoder().encode(text), settings };
}

function tiles(list: string): Setting[] {
  return list.split(" ").map((tile) => ["tile", tile]);
}

export const CLASSIC = sample("The classic ice puzzle", classic);

export const SAMPLES = [
  CLASSIC,
  sample("More ice", second),
  sample("Gems and snow", gems, ...tiles("$=gem ~=snow x=pit")),
  sample("Portals", portals, ...tiles("P-Q=portal >=right ^=up")),
  sample("Keys and doors", keys, ...tiles("a-c=key A-C=door")),
  sample("The cup", cup),
  sample("Hills", hills, ["costs", "true"], ["diagonals", "clear"]),
  sample("Hedges", hedges),
  sample("Micromouse", mouse),
  sample("In and out", openings),
];
