// Text enters the page only as text nodes, so nothing from a file or a link can become markup.

const SVG = "http://www.w3.org/2000/svg";

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export const element = (id: string): HTMLElement => byId(id, HTMLElement);
export const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);
export const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
export const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

/** The value of a group of radio buttons. */
export function chosen(name: string): string {
  return document.querySelector<HTMLInputElement>(`[name="${name}"]:checked`)?.value ?? "";
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A button that shows only one of the page's icons. */
export function iconButton(icon: string, name: string, onclick: () => void): HTMLButtonElement {
  const [svg, use] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")];
  use.setAttribute("href", `#i-${icon}`);
  svg.append(use);
  svg.ariaHidden = "true";
  return make(
    "button",
    { type: "button", className: "icon", ariaLabel: name, title: name, onclick },
    svg,
  );
}

/** Whether keys and pastes belong to a field, and not to the maze. */
export function isTyping(target: EventTarget | null): boolean {
  const fields = "input:not([type=checkbox], [type=radio], [type=range]), textarea";
  return target instanceof Element && target.matches(fields);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
