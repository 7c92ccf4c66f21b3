// One finger or the main button works the view's tool, or pans if the tool does not want it. Two
// fingers, the other buttons and the wheel always pan and zoom.

import type { Point } from "../sketch";
import type { Camera } from "./camera";

/** A press that moves fewer pixels than this is a tap. */
const TAP_PIXELS = 8;

/** What a press goes on to do. Places are in cells, and `moved` is in pixels from the press. */
export interface Grip {
  drag(place: Point, moved: Point): void;
  release?(): void;
  /** The press turned out to be part of a pinch. */
  abandon?(): void;
}

export interface Tool {
  press?(place: Point): Grip | undefined;
  /** A press that got no grip has ended where it began. */
  tap?(place: Point): void;
  /** The mouse is over this place, or has left. */
  hover?(place: Point | undefined): void;
}

interface Subject {
  camera: Camera;
  tool: Tool | undefined;
  redraw(): void;
  /** Takes the focus. Returns false if the maze has moved under the pointer because of that. */
  focus(): boolean;
}

export function followGestures(canvas: HTMLCanvasElement, subject: Subject): void {
  const { camera } = subject;
  const pointers = new Map<number, Point>();
  let press: { from: Point; grip: Grip | undefined; isTap: boolean } | undefined;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const hand = (): { middle: Point; spread: number } => {
    const [a = [0, 0], b = a] = pointers.values();
    const middle: Point = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
  };

  canvas.onpointerdown = (event) => {
    const from = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, from);
    press?.grip?.abandon?.();
    const works = subject.focus() && pointers.size === 1 && event.button === 0;
    press = works
      ? { from, grip: subject.tool?.press?.(camera.placeAt(from)), isTap: true }
      : undefined;
  };
  canvas.onpointermove = (event) => {
    const [before, point] = [hand(), pointOf(event)];
    if (!pointers.has(event.pointerId)) {
      subject.tool?.hover?.(camera.placeAt(point));
      return;
    }
    pointers.set(event.pointerId, point);
    if (press) {
      const moved: Point = [point[0] - press.from[0], point[1] - press.from[1]];
      press.isTap &&= Math.hypot(...moved) < TAP_PIXELS;
      press.grip?.drag(camera.placeAt(point), moved);
      if (press.grip) return;
    }
    const { middle, spread } = hand();
    camera.pan([middle[0] - before.middle[0], middle[1] - before.middle[1]]);
    camera.zoom(spread / before.spread, middle);
    subject.redraw();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    if (event.type === "pointercancel") press?.grip?.abandon?.();
    else if (press?.grip) press.grip.release?.();
    else if (press?.isTap) subject.tool?.tap?.(camera.placeAt(pointOf(event)));
    press = undefined;
  };
  canvas.onpointerleave = (event) => {
    if (event.pointerType === "mouse") subject.tool?.hover?.(undefined);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const steps = Math.max(-1, Math.min(1, pixels / (event.ctrlKey ? 100 : 400)));
    camera.zoom(Math.exp(-steps), pointOf(event));
    subject.redraw();
  };
}
