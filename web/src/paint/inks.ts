// The colours, which `styles/palette.css` defines for light and dark.

const NAMES = [
  ...["paper", "floor", "ice", "seam", "wall", "pen", "route", "start", "goal", "focus", "quiet"],
  ...["visited", "frontier", "reachable", "trap", "mistake"],
  ...["snow", "pit", "portal", "gem", "key", "cost"],
] as const;

export type Inks = Record<(typeof NAMES)[number], string>;

/** Each as `rgb(r, g, b)`, in the present theme unless a scheme is named. */
export function readInks(scheme = ""): Inks {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.colorScheme = scheme;
  const entries = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries);
}

/** As one pixel of an `ImageData`. */
export function pixel(ink: string): number {
  const [red = 0, green = 0, blue = 0] = ink.match(/\d+/g)?.map(Number) ?? [];
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0] ?? 0;
}
