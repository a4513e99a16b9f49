// The symbol of each piece. It is measured in pixels, and points up.

import { svg } from "../../lib/dom.js";
import { sideClass } from "../sides.js";

const WRECK = "M-7-4-4-7 0-3 4-7 7-4 3 0 7 4 4 7 0 3-4 7-7 4-3 0Z";
const SHAPES = {
  vehicle: "M0-9 6.5-3V7H-6.5V-3Z",
  fixed: "M-6.5-6.5H6.5V6.5H-6.5Z",
  bogey: "M0-11 7-4A8 8 0 1 1-7-4Z",
  contact: "M-9 0A9 9 0 0 0 9 0 9 9 0 0 0-9 0",
  fighters: "M0-8 3.5-2H-3.5ZM-5 0-1.5 6H-8.5ZM5 0 8.5 6H1.5Z",
  missile: "M0-8 2.5-4V3L5 7H-5L-2.5 3V-4Z",
  salvo: "M0-8 2-4V5H-2V-4ZM-6-3-4 1V8H-8V1ZM6-3 8 1V8H4V1Z",
};
const UNKNOWN = ["bogey", "contact"];
const MARKERS = ["fighters", "missile", "salvo"];

export const isMarker = (piece) => MARKERS.includes(piece.shape);
export const inPlay = (piece) => piece.state !== "destroyed" && piece.state !== "left";
export const radiusOf = (piece, growth) => 11 * growth * Math.min(Math.max(piece.size ?? 1, 0.8), 1.6);

/** `growth` is 1 for the usual size. */
export function symbol(piece, setting, growth = 1) {
  const { shape, state, side, heading, objective } = piece;
  const scale = radiusOf(piece, growth) / 11;
  const d = state === "destroyed" ? WRECK : (SHAPES[shape] ?? setting.ship_outline);
  const turn = state === "destroyed" ? 0 : (heading ?? 0);
  return svg(
    "g",
    { class: `map-symbol ${sideClass(side)} is-${state} is-${shape}`, transform: `scale(${scale})` },
    objective && svg("circle", { class: "map-objective", r: 15 }),
    svg("path", { class: "map-halo", d, transform: `rotate(${turn})` }),
    svg("path", { class: "map-body", d, transform: `rotate(${turn})` }),
    UNKNOWN.includes(shape) && state !== "destroyed" && svg("text", { y: 4 }, "?"),
  );
}

/** For a list or a key. */
export function icon(piece, setting) {
  const attributes = { class: "map-icon", viewBox: "-16 -16 32 32", "aria-hidden": true };
  return svg("svg", attributes, symbol({ ...piece, size: 1 }, setting));
}
