// Turning the mouse, fingers and keys into pans, zooms and taps.

import { between, distance } from "./geometry.js";

const SLIP = 6; // pixels that a tap may wander
const STRIDE = 60;
const PANS = { ArrowLeft: [STRIDE, 0], ArrowRight: [-STRIDE, 0], ArrowUp: [0, STRIDE], ArrowDown: [0, -STRIDE] };

/** `on` has pan(by), zoom(factor, point), tap(point, event), hover(point) and `keys`, a function for each key. */
export function followGestures(surface, on) {
  const fingers = new Map();
  let dragged = false;

  function pointOf({ clientX, clientY }) {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function pointerdown(event) {
    if (event.button > 1) return;
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    dragged = fingers.size > 1;
  }

  function pointermove(event) {
    const [was, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!was) return on.hover(now);
    if (!dragged && distance(was, now) < SLIP) return;
    dragged = true;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    on.pan(now.map((pixel, axis) => (pixel - was[axis]) / fingers.size));
    if (other) on.zoom(distance(now, other) / (distance(was, other) || 1), between(now, other));
  }

  function wheel(event) {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
    on.zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 500)), pointOf(event));
  }

  function keydown(event) {
    const act = event.key in PANS ? () => on.pan(PANS[event.key]) : on.keys[event.key.toLowerCase()];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  const lift = (event) => fingers.delete(event.pointerId);
  const click = (event) => dragged || on.tap(pointOf(event), event);
  const pointerleave = () => on.hover(null);
  const handlers = {
    pointerdown,
    pointermove,
    pointerup: lift,
    pointercancel: lift,
    pointerleave,
    click,
    wheel,
    keydown,
  };
  for (const [name, handler] of Object.entries(handlers)) surface.addEventListener(name, handler, { passive: false });
}
