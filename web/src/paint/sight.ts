// What is to be seen on a maze, from `crates/maze-web/src/sight.rs`.

import { wordsFor } from "../choices";
import type { Reply, Sighted } from "../protocol";
import type { Inks } from "./inks";

export interface Sight {
  /** Each cell's highlight, counted from 1, or nothing while no cell has one. */
  lights: Uint8Array;
  legend: string[];
  /** What the legend calls a highlight, where a view gives it another meaning. */
  captions?: Record<string, string>;
  legs: Float32Array;
  /** Whether the route comes to some cell twice. */
  doublesBack: boolean;
  agent: number | null;
  /** The cell that a search expands next. */
  next?: number | null;
  taken: number[];
  /** The symbols of the doors that stand open. */
  unlocked: string[];
}

export const BARE: Sight = {
  lights: new Uint8Array(),
  legend: [],
  legs: new Float32Array(),
  doublesBack: false,
  agent: null,
  taken: [],
  unlocked: [],
};

export function sightOf({ findings, bytes, legs }: Reply<Sighted>): Sight {
  return { ...findings.sight, lights: bytes, legs };
}

/** The route of a sight, without its highlights. */
export function routeOf({ legs, doublesBack }: Sight): Sight {
  return { ...BARE, legs, doublesBack };
}

let lightNames: string[] | undefined;

export function lightName(code: number): string {
  lightNames ??= wordsFor("highlight");
  return lightNames[code - 1] ?? "";
}

export function lightInk(inks: Inks, name: string): string {
  return inks[name as keyof Inks] ?? inks.reachable;
}

/** A straight piece of a route. A portal's leap has the negative of its move's number. */
export type Leg = [x0: number, y0: number, x1: number, y1: number, move: number];

export function legCount(legs: Float32Array): number {
  return legs.length / 5;
}

export function legAt(legs: Float32Array, index: number): Leg {
  const part = (offset: number): number => legs[5 * index + offset] ?? 0;
  return [part(0), part(1), part(2), part(3), part(4)];
}

/** The same route, with the steps that go on in one direction joined under the last one's number. */
export function straightened(legs: Float32Array): Float32Array {
  const joined: Leg[] = [];
  const heading = ([x0, y0, x1, y1]: Leg): string => `${Math.sign(x1 - x0)} ${Math.sign(y1 - y0)}`;
  for (let index = 0; index < legCount(legs); index++) {
    const [last, leg] = [joined.at(-1), legAt(legs, index)];
    const follows =
      last && last[2] === leg[0] && last[3] === leg[1] && Math.min(last[4], leg[4]) > 0;
    if (follows && heading(last) === heading(leg)) last.splice(2, 3, leg[2], leg[3], leg[4]);
    else joined.push(leg);
  }
  return Float32Array.from(joined.flat());
}

function cellsOf([x0, y0, x1, y1, move]: Leg): number {
  return move < 0 ? 0 : Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
}

function lastMove(legs: Float32Array): Leg[] {
  const found: Leg[] = [];
  const number = Math.abs(legs.at(-1) ?? 0);
  for (let index = legCount(legs) - 1; index >= 0; index--) {
    const leg = legAt(legs, index);
    if (Math.abs(leg[4]) !== number) break;
    found.unshift(leg);
  }
  return found;
}

export function cellsOfLastMove(legs: Float32Array): number {
  return lastMove(legs).reduce((sum, leg) => sum + cellsOf(leg), 0);
}

/** The route while its last move is only a share of the way done. */
export function cut(legs: Float32Array, share: number): Float32Array {
  const last = lastMove(legs);
  let left = share * cellsOfLastMove(legs);
  for (const [index, leg] of last.entries()) {
    const [x0, y0, x1, y1] = leg;
    if (left < cellsOf(leg)) {
      const part = left / cellsOf(leg);
      const shorter = legs.slice(0, legs.length - 5 * (last.length - index - 1));
      shorter.set([x0 + part * (x1 - x0), y0 + part * (y1 - y0)], shorter.length - 3);
      return shorter;
    }
    left -= cellsOf(leg);
  }
  return legs;
}
