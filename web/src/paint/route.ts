// A walk is one line. A route on ice crosses itself and runs back along its own track, so each
// move ends in an arrow and its number, and two that meet keep to the right. So does each
// straight stretch of a walk that doubles back.

import { cellAt, type Point, pieceAt, type Sketch } from "../sketch";
import type { Pen } from "./pen";
import { type Leg, legAt, legCount, type Sight, straightened } from "./sight";

const LANE = 0.13;
const SHOULDER = 0.32;
/** In smaller cells, numbers at every turn of a walk would cover each other. */
const ROOMY_CELL = 32;
const MOST_ARROWS = 1000;
/** With no room for numbers, a route that doubles back turns to the goal's colour in so many steps. */
const BANDS = 12;

export interface Track {
  legs: Float32Array;
  /** Whether the last move ends under the agent, and so needs no number. */
  isFollowed: boolean;
  doublesBack: boolean;
  /** The moves that go without a number. */
  unnumbered: Set<number>;
}

export function trackOf(pen: Pen, sketch: Sketch, sight: Sight, legs: Float32Array): Track {
  const { doublesBack, agent } = sight;
  const track = { legs, isFollowed: agent !== null, doublesBack, unnumbered: new Set<number>() };
  if (!doublesBack || sketch.slides || !pen.hasDetail) return track;
  track.legs = straightened(legs);
  for (let index = 1; index < legCount(track.legs) && pen.pixels(ROOMY_CELL) > 1; index++) {
    const [leg, next] = [legAt(track.legs, index - 1), legAt(track.legs, index)];
    if (!meet(leg, next)) track.unnumbered.add(leg[4]);
  }
  return track;
}

export function paintRoute(pen: Pen, sketch: Sketch, track: Track): void {
  const shown = visibleLegs(pen, sketch, track.legs);
  const strides = shown.filter((leg) => leg[4] > 0);
  pen.context.setLineDash([0, Math.max(0.16, pen.pixels(4)) * pen.placing.size]);
  for (const [x0, y0, x1, y1] of shown.filter((leg) => leg[4] < 0)) {
    pen.shape(pen.inks.portal, [0, 0], 0.06, [x0, y0, x1, y1]);
  }
  pen.context.setLineDash([]);
  if (hasArrows(pen, sketch, track, shown)) {
    for (const leg of strides) paintArrow(pen, sketch, leg, strides, track);
  } else if (track.doublesBack) paintBands(pen, strides, Math.abs(track.legs.at(-1) ?? 1));
  else paintLine(pen, strides, pen.inks.route);
}

/** They come last, since a figure would cover them. */
export function paintNumbers(pen: Pen, sketch: Sketch, track: Track): void {
  const { legs, isFollowed } = track;
  const shown = visibleLegs(pen, sketch, legs);
  if (!hasArrows(pen, sketch, track, shown)) return;
  const followed = isFollowed ? Math.abs(legs.at(-1) ?? 0) : 0;
  const numbered = new Map<string, number>();
  for (const [x0, y0, x, y, move] of shown) {
    if (move < 0 || move === followed || track.unnumbered.has(move) || !endsMove(x, y)) continue;
    const before = numbered.get(`${x} ${y}`) ?? Number(isOccupied(sketch, [x, y]));
    numbered.set(`${x} ${y}`, before + 1);
    // Where the middle is taken, the shoulders are used, first the one turned away from the arrow.
    const [dx, dy] = [x < x0 ? -SHOULDER : SHOULDER, y > y0 ? SHOULDER : -SHOULDER];
    const at: Point =
      before === 0 ? [x, y] : [x + (before % 2 ? dx : -dx), y + (before > 2 ? -dy : dy)];
    const radius = badge(pen) * (before === 0 ? 1 : 0.8);
    pen.disc(pen.inks.route, at, radius);
    pen.label(pen.inks.paper, at, String(move), 1.15 * radius, 1.5 * radius);
  }
}

function visibleLegs(pen: Pen, sketch: Sketch, legs: Float32Array): Leg[] {
  const [left, top, right, bottom] = pen.visible(sketch.width, sketch.height);
  const shown: Leg[] = [];
  for (let index = 0; index < legCount(legs); index++) {
    const x0 = legs[5 * index] ?? 0;
    const y0 = legs[5 * index + 1] ?? 0;
    const x1 = legs[5 * index + 2] ?? 0;
    const y1 = legs[5 * index + 3] ?? 0;
    const isAcross = Math.max(x0, x1) >= left - 1 && Math.min(x0, x1) <= right;
    const isDown = Math.max(y0, y1) >= top - 1 && Math.min(y0, y1) <= bottom;
    if (isAcross && isDown) shown.push(legAt(legs, index));
  }
  return shown;
}

function hasArrows(pen: Pen, sketch: Sketch, track: Track, shown: Leg[]): boolean {
  return (sketch.slides || track.doublesBack) && pen.hasDetail && shown.length <= MOST_ARROWS;
}

/** A leg that ends between two cells goes on beyond the edge, or is still being travelled. */
function endsMove(x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y);
}

function isOccupied(sketch: Sketch, at: Point): boolean {
  const cell = cellAt(sketch, at) ?? -1;
  return cell === sketch.start || sketch.goals.includes(cell) || !!pieceAt(sketch, cell);
}

/** A small cell is nearly all number, or it could not be read. */
function badge(pen: Pen): number {
  return Math.min(0.45, Math.max(0.25, pen.pixels(10)));
}

/** Each band is thinner than the last, so one that is walked over again still shows. */
function paintBands(pen: Pen, legs: Leg[], moves: number): void {
  const { route, goal } = pen.inks;
  for (let band = 1; band <= BANDS; band++) {
    const share = (band - 1) / (BANDS - 1);
    const ink = `color-mix(in srgb, ${goal} ${100 * share}%, ${route})`;
    const own = legs.filter((leg) => Math.ceil((BANDS * leg[4]) / moves) === band);
    paintLine(pen, own, ink, 2 - 1.3 * share);
  }
}

function paintLine(pen: Pen, legs: Leg[], ink: string, weight = 1): void {
  let [x, y] = [Number.NaN, Number.NaN];
  pen.context.beginPath();
  for (const [x0, y0, x1, y1] of legs) {
    if (x0 !== x || y0 !== y) pen.context.moveTo(...pen.centre([x0, y0]));
    pen.context.lineTo(...pen.centre([x1, y1]));
    [x, y] = [x1, y1];
  }
  pen.finish(ink, weight * Math.max(Math.min(0.26, pen.pixels(9)), pen.pixels(2)));
}

/** Whether two legs run against each other on one line, and share some of it. */
function meet([x0, y0, x1, y1]: Leg, [a0, b0, a1, b1]: Leg): boolean {
  const [dx, dy] = [Math.sign(x1 - x0), Math.sign(y1 - y0)];
  if (Math.sign(a0 - a1) !== dx || Math.sign(b0 - b1) !== dy) return false;
  const along = (x: number, y: number): number => x * dx + y * dy;
  const isInLine = (a0 - x0) * dy === (b0 - y0) * dx;
  return isInLine && along(a0, b0) > along(x0, y0) && along(a1, b1) < along(x1, y1);
}

function paintArrow(pen: Pen, sketch: Sketch, leg: Leg, others: Leg[], track: Track): void {
  const [x0, y0, x1, y1, move] = leg;
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (length === 0) return;
  const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
  const lane = others.some((other) => meet(leg, other)) ? LANE : 0;
  const beside = (ahead: number, right = 0): Point => [
    ahead * dx - (lane + right) * dy,
    ahead * dy + (lane + right) * dx,
  ];
  const isCovered =
    isOccupied(sketch, [x1, y1]) || (track.isFollowed && move === track.legs.at(-1));
  const room = isCovered ? 0.38 : track.unnumbered.has(move) ? 0 : badge(pen);
  const tip = endsMove(x1, y1) ? -0.07 - room : 0;
  const width = Math.max(0.06, pen.pixels(1.5));
  pen.shape(pen.inks.route, [x1, y1], width, [...beside(-length), ...beside(tip)]);
  if (tip === 0) return;
  const head = [beside(tip - 0.13, -0.11), beside(tip), beside(tip - 0.13, 0.11)];
  pen.shape(pen.inks.route, [x1, y1], width, head.flat());
}
