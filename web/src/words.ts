export function grouped(count: number): string {
  return count.toLocaleString("en");
}

export function plural(count: number, thing: string): string {
  return `${grouped(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** A cost to two decimals. */
export function short(cost: string): string {
  return cost.includes(".") ? Number(cost).toFixed(2) : cost;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The libraries word their messages to follow `error:`. */
export function sentence(message: string): string {
  return capitalised(message) + (/[.!?]$/.test(message) ? "" : ".");
}

/** A cell's position as the command would spell it under these coords. */
export function spelled([x, y]: [number, number], coords: string): string {
  const pair = coords.startsWith("rc") ? [y, x] : [x, y];
  return `(${pair.map((it) => it + firstNumber(coords))})`;
}

/** The number of the first row and column. */
export function firstNumber(coords: string): number {
  return Number(coords.at(-1));
}
