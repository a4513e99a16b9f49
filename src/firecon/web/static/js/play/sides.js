// Telling sides apart: each has a colour, a sign, and pieces that are solid or hollow as its sign is.

import { h } from "../lib/dom.js";

const SIGNS = ["●", "○", "■", "□", "◆", "◇"];

export const sideClass = (side) => `side-${side % SIGNS.length}`;
export const sideSign = (side) => SIGNS[side % SIGNS.length];

/** For where a piece's side is plain to see, so that its name need not begin with it. */
export const shortName = ({ name, side }, sides) =>
  name.startsWith(`${sides[side]} `) ? name.slice(sides[side].length + 1) : name;

export function sideTag(side, name) {
  const sign = h("span", { "aria-hidden": true }, `${sideSign(side)}\u00a0`);
  return h("span", { class: `side-tag ${sideClass(side)}` }, sign, name);
}
