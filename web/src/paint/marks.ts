// What stands on one cell. Each thing has a shape of its own, so nothing depends on colour alone.

import { HEADINGS, type Piece, type Point } from "../sketch";
import type { Inks } from "./inks";
import type { Pen } from "./pen";

export function paintFigure(pen: Pen, figure: "start" | "goal", at: Point, radius: number): void {
  pen.disc(pen.inks[figure], at, radius);
  if (radius >= pen.pixels(5)) {
    pen.label(pen.inks.paper, at, figure === "start" ? "S" : "F", 1.2 * radius, radius);
  }
}

export function paintAgent(pen: Pen, at: Point, radius: number): void {
  pen.disc(pen.inks.pen, at, radius);
  pen.disc(pen.inks.paper, at, 0.72 * radius);
  pen.disc(pen.inks.route, at, 0.5 * radius);
}

/** Four corners around the cell that a search expands next. */
export function paintNext(pen: Pen, at: Point, side: number): void {
  for (const x of [-side, side]) {
    for (const y of [-side, side]) {
      const corner = [0.18 * x, 0.45 * y, 0.45 * x, 0.45 * y, 0.45 * x, 0.18 * y];
      pen.shape(pen.inks.route, at, 0.11 * side, corner);
    }
  }
}

export function paintEmblem(pen: Pen, highlight: string, at: Point): void {
  const ink = pen.inks.pen;
  if (highlight === "mistake") {
    pen.shape(ink, at, 0.07, [0, -0.22, 0, 0.06]);
    pen.disc(ink, [at[0], at[1] + 0.22], 0.045);
    return;
  }
  pen.faintly(0.55, () => {
    if (highlight === "visited") pen.disc(ink, at, 0.06);
    else if (highlight === "frontier") pen.disc(ink, at, 0.16, 0.06);
    else if (highlight === "trap") {
      pen.shape(ink, at, 0.055, [-0.14, -0.14, 0.14, 0.14, 0, 0, 0.14, -0.14, -0.14, 0.14]);
    } else pen.shape(ink, at, 0.05, [0, -0.12, 0.12, 0, 0, 0.12, -0.12, 0, 0, -0.12]);
  });
}

/** The colour of a tile that is too small for its shape. */
export function pieceInk(inks: Inks, { tile }: Piece): string {
  if (tile in HEADINGS) return inks.seam;
  return tile === "door" ? inks.key : (inks[tile as keyof Inks] ?? inks.cost);
}

/** From faint at a cost of 2 to full at 15. */
export function strengthOf({ tile }: Piece): number {
  return Number(tile) >= 1 ? Math.min(1, Math.log10(Number(tile)) ** 1.5 * 0.8) : 1;
}

/** A gem shows its letter only if it is among the `keys`. A tile that `isLit` leaves the floor bare. */
export function paintPiece(
  pen: Pen,
  piece: Piece,
  at: Point,
  { keys = [] as string[], isLit = false } = {},
): void {
  const { inks } = pen;
  const [x, y] = at;
  const [ink, letter, heading] = [pieceInk(inks, piece), piece.symbol ?? "", HEADINGS[piece.tile]];
  const tint = (): void => pen.faintly(isLit ? 0 : strengthOf(piece), () => pen.run(ink, at));
  if (!pen.hasDetail) {
    tint();
  } else if (heading) {
    const [dx, dy] = heading;
    const turned = (ahead: number, aside: number): Point => [
      ahead * dx - aside * dy,
      ahead * dy + aside * dx,
    ];
    for (const tip of [-0.02, 0.22]) {
      const points = [turned(tip - 0.18, -0.22), turned(tip, 0), turned(tip - 0.18, 0.22)];
      pen.shape(inks.wall, at, 0.08, points.flat());
    }
  } else if (piece.tile === "snow") {
    if (!isLit) pen.block(ink, at, 0.9);
    pen.block(inks.seam, at, 0.9, 0.03);
    for (const [dx, dy] of [0, 1, 2].map((it) => [Math.sin(it * 1.047), Math.cos(it * 1.047)])) {
      const spoke = [dx, dy].map((it = 0) => 0.24 * it);
      pen.faintly(0.6, () => pen.shape(inks.goal, at, 0.05, [...spoke, ...spoke.map((it) => -it)]));
    }
  } else if (piece.tile === "pit") {
    pen.faintly(0.35, () => pen.disc(inks.wall, at, 0.42));
    pen.disc(ink, at, 0.33);
  } else if (piece.tile === "portal") {
    pen.faintly(0.18, () => pen.disc(ink, at, 0.38));
    pen.disc(ink, at, 0.36, 0.08);
    pen.label(ink, at, letter, 0.38);
  } else if (piece.tile === "gem") {
    pen.shape(ink, at, 0, [-0.18, -0.24, 0.18, -0.24, 0.32, -0.06, 0, 0.3, -0.32, -0.06]);
    if (keys.includes(letter)) pen.label(inks.paper, [x, y - 0.05], letter, 0.32);
    else pen.faintly(0.7, () => pen.shape(inks.paper, at, 0.03, [-0.24, -0.06, 0.24, -0.06]));
  } else if (piece.tile === "key") {
    pen.shape(ink, at, 0.09, [0, 0, 0.36, 0, 0.36, 0.15, 0.36, 0, 0.2, 0, 0.2, 0.12]);
    pen.disc(ink, [x - 0.17, y], 0.23);
    pen.label(inks.paper, [x - 0.17, y - 0.02], letter, 0.34);
  } else if (piece.tile === "door") {
    pen.block(ink, at, 0.86);
    pen.label(inks.paper, at, letter, 0.46);
  } else {
    tint();
    pen.faintly(0.75, () => pen.label(inks.pen, at, piece.tile, 0.36));
  }
}
