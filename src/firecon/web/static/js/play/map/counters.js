// The pieces on the map: their symbols and names, where they are going, and whom they are after.

import { svg } from "../../lib/dom.js";
import { shortName, sideClass, sideSign } from "../sides.js";
import { bearing, line, placed } from "./geometry.js";
import { arrowhead } from "./marks.js";
import { inPlay, isMarker, radiusOf, symbol } from "./symbols.js";

const BAR = 20;
const MARGIN_SHARE = 0.15; // of the table, round each piece and its next move

/** Symbols grow a little as the map is zoomed, but far less than the table does. */
export const growthAt = (camera) => Math.min(Math.max((camera.scale / 22) ** 0.35, 0.65), 1.3);

/** The spots to keep in view so as to follow the fight, or undefined if there is none. */
export function spotsToFollow(pieces, { width, height, features }) {
  const margin = MARGIN_SHARE * Math.min(width, height);
  const onTable = (spot) => spot.map((along, axis) => Math.min(Math.max(along, 0), [width, height][axis]));
  const round = ([x, y]) => [[x - margin, y - margin], [x + margin, y + margin]].map(onTable);
  const goals = features.filter(({ kind }) => kind === "goal").map(({ outlines }) => outlines[0][0]);
  const live = pieces.filter(inPlay);
  const places = live.map(({ at }) => at);
  const next = live.map(({ at, drift }) => drift.at(-1) ?? at);
  return live.length ? [...places, ...[...places, ...next, ...goals].flatMap(round)] : undefined;
}

export function courses({ project }, pieces) {
  const places = new Map(pieces.map((piece) => [piece.id, piece.at]));
  return pieces.filter(inPlay).map(({ at, side, plan, drift, target }) => {
    const arrow = (style, spots) => [
      svg("path", { class: style, d: line(spots.map(project)) }),
      arrowhead(project(spots.at(-1)), bearing(...spots.slice(-2))),
    ];
    return svg(
      "g",
      { class: sideClass(side) },
      places.has(target) && svg("path", { class: "map-pursuit", d: line([at, places.get(target)].map(project)) }),
      plan.length > 1 && arrow("map-plan", plan),
      plan.length < 2 && drift.length > 1 && svg("g", { class: "map-course" }, arrow("", drift)),
    );
  });
}

/** `rings` maps the id of a piece to the kind of ring that it wears. */
export function counters(camera, pieces, setting, rings) {
  return lowestFirst(pieces, rings).map((piece) => counter(camera, piece, setting, rings.get(piece.id)));
}

/** What labels.js needs of each piece in view. */
export function names(camera, pieces, sides, rings) {
  const inView = lowestFirst(pieces, rings).filter((piece) => camera.sees(piece.at));
  return stacked(inView.reverse(), rings).map((piece) => ({
    point: camera.project(piece.at),
    radius: radiusOf(piece, growthAt(camera)) + (rings.has(piece.id) ? 6 : 3),
    heading: piece.heading,
    text: (inPlay(piece) || rings.has(piece.id)) && nameOf(piece, rings.has(piece.id), sides),
    style: sideClass(piece.side),
  }));
}

function lowestFirst(pieces, rings) {
  const rank = (piece) => 4 * rings.has(piece.id) + 2 * inPlay(piece) + !isMarker(piece);
  return pieces.toSorted((a, b) => rank(a) - rank(b) || b.size - a.size);
}

function counter(camera, piece, setting, ring) {
  const radius = radiusOf(piece, growthAt(camera));
  const harmed = inPlay(piece) && piece.hull_left !== null && piece.hull_left < 1;
  const bar = (style, share) => svg("rect", { class: style, x: -BAR / 2, y: radius, width: BAR * share, height: 3 });
  return svg(
    "g",
    { class: "map-counter", "data-piece": piece.id, transform: placed(camera.project(piece.at)) },
    ring && svg("circle", { class: `map-ring is-${ring}`, r: radius + 5 }),
    symbol(piece, setting, growthAt(camera)),
    harmed && [bar("map-hull-lost", 1), bar("map-hull", piece.hull_left)],
  );
}

/** Like markers in one place share a label, as in ×6+6. */
function stacked(pieces, rings) {
  const stacks = new Map();
  for (const piece of pieces) {
    const shares = isMarker(piece) && piece.count !== null && !rings.has(piece.id);
    const key = shares ? [piece.side, piece.shape, piece.at].join() : piece.id;
    stacks.set(key, stacks.has(key) ? { ...piece, count: `${stacks.get(key).count}+${piece.count}` } : piece);
  }
  return [...stacks.values()];
}

/** A marker's count says enough, unless it is singled out. */
function nameOf(piece, inFull, sides) {
  const count = piece.count === null ? "" : `×${piece.count}`;
  const name = isMarker(piece) && !inFull ? "" : shortName(piece, sides);
  const sign = sides.length > 2 && sideSign(piece.side); // solid and hollow tell only two sides apart
  return (name || count) && [name, count, sign].filter(Boolean).join(" ");
}
