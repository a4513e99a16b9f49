// What is drawn over the table for a moment: arcs, range bands, paths, spots and links.

import { svg } from "../../lib/dom.js";
import { ahead, bearing, between, line, pair, placed, sweepOf } from "./geometry.js";

export const arrowhead = (point, degrees) =>
  svg("path", { class: "map-arrowhead", d: "M0-1 3.5 7H-3.5Z", transform: placed(point, degrees) });

const caption = ([x, y], text, lift = 0) => text && svg("text", { x, y: y + 4 - lift }, text);

/** As `context.draw` takes them, with `arcs` and `bands` too. A link's ends are pieces or spots. */
export function marks(camera, pieces, { arcs = [], bands = [], zones = [], paths = [], spots = [], links = [] }) {
  const spotOf = (end) => (Array.isArray(end) ? end : pieces.find((piece) => piece.id === end)?.at);
  return [
    arcs.map((each) => zone(camera, each, "map-arc")),
    bands.map((each) => zone(camera, each, "map-band")),
    zones.map((each) => zone(camera, each, "map-zone")),
    paths.filter(({ points }) => points.length).map((each) => path(camera, each)),
    links.map(({ from, to, label }) => link(camera, spotOf(from), spotOf(to), label)),
    spots.map((each) => spot(camera, each)),
  ];
}

/** Its label is left to labels.js. */
function zone({ project, scale }, { at, radius, bearings }, style) {
  const [[cx, cy], r, sweep] = [project(at), radius * scale, sweepOf({ bearings })];
  if (!sweep) return svg("circle", { class: style, cx, cy, r });
  // In thirds, for the least rounding moves the centre of a half circle by several pixels.
  const [from, ...rest] = [0, 1, 2, 3].map((n) => pair(project(ahead(at, bearings[0] + (sweep * n) / 3, radius))));
  const rim = rest.map((to) => `A${r} ${r} 0 0 1 ${to}`).join("");
  return svg("path", { class: style, d: `M${cx} ${cy}L${from}${rim}Z` });
}

function path({ project }, { points, heading, faint }) {
  const end = project(points.at(-1));
  const ghost = () => svg("path", { class: "map-ghost", d: "M0-11 7.5 9 0 4.5-7.5 9Z", transform: placed(end, heading) });
  return svg(
    "g",
    { class: `map-path ${faint ? "is-faint" : ""}` },
    svg("path", { d: line(points.map(project)) }),
    heading != null ? ghost() : points.length > 1 && arrowhead(end, bearing(...points.slice(-2))),
  );
}

function link({ project }, from, to, label) {
  if (!from || !to) return null;
  const ends = [from, to].map(project);
  return svg(
    "g",
    { class: "map-link" },
    svg("path", { d: line(ends) }),
    arrowhead(between(...ends, 0.75), bearing(from, to)),
    caption(between(...ends), label, 9),
  );
}

function spot({ project }, { at, label, chosen }) {
  const [cx, cy] = project(at);
  const dot = svg("circle", { cx, cy, r: chosen ? 5 : 2.5 });
  return svg("g", { class: `map-spot ${chosen ? "is-chosen" : ""}` }, dot, caption([cx, cy], label, 14));
}
