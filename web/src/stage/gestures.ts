// One finger or the main button works the view's tool, or pans if it has none. Two fingers, the
// other buttons and the wheel always pan and zoom.

import type { Point } from "../sketch";
import type { Camera } from "./camera";

/** Places are in cells, and `moved` is in pixels from the press. */
export interface Tool {
  press(place: Point): void;
  drag(place: Point, moved: Point): void;
  release(): void;
  /** The press turned out to be part of a pinch. */
  abandon(): void;
}

interface Subject {
  camera: Camera;
  tool: Tool | undefined;
  redraw(): void;
}

export function followGestures(canvas: HTMLCanvasElement, subject: Subject): void {
  const { camera } = subject;
  const pointers = new Map<number, Point>();
  let working: { tool: Tool; from: Point } | undefined;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const grip = (): { middle: Point; spread: number } => {
    const [a = [0, 0], b = a] = pointers.values();
    const middle: Point = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
  };

  canvas.onpointerdown = (event) => {
    const from = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, from);
    working?.tool.abandon();
    const { tool } = subject;
    working = tool && pointers.size === 1 && event.button === 0 ? { tool, from } : undefined;
    working?.tool.press(camera.placeAt(from));
  };
  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [before, point] = [grip(), pointOf(event)];
    pointers.set(event.pointerId, point);
    if (working) {
      const { tool, from } = working;
      tool.drag(camera.placeAt(point), [point[0] - from[0], point[1] - from[1]]);
      return;
    }
    const { middle, spread } = grip();
    camera.pan([middle[0] - before.middle[0], middle[1] - before.middle[1]]);
    camera.zoom(spread / before.spread, middle);
    subject.redraw();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    if (event.type === "pointerup") working?.tool.release();
    else working?.tool.abandon();
    working = undefined;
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
