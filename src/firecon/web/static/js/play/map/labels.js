// Putting words on the map where they cover neither a piece nor each other. Those with no room wait for a closer zoom.

import { svg } from "../../lib/dom.js";
import { ahead, distance, lengthIn, spans, sweepOf } from "./geometry.js";

const HEIGHT = 14;
const LETTER = { name: 6.8, caption: 5.8 }; // about how wide one is
const LONGEST = 24;
const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
const REACHES = [0, 14, 30];
const ROUND_THE_RIM = [0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95, 0.42, 0.58, 0.28, 0.72, 0.12, 0.88];
const ALONG_THE_MIDDLE = [0.8, 0.6, 0.45, 0.3, 0.2];
const OFF_THE_LINE = [14, -14, 26, -26, 45, -45]; // degrees
const SMALL_MAP = 500; // on which names that stand off from their pieces would hide the table
const CLEARLY_NEAREST = 8;

/**
 * `names` are { point, radius, heading, text, style }, the most important first. Zones, bands and arcs are captioned
 * after them. `covered` are the boxes of whatever lies over the map.
 */
export function labels(camera, names, { zones, bands = [], arcs = [], towards, unit }, covered) {
  const [left, top] = camera.origin.map((pixel) => -pixel);
  const view = [left, top, left + camera.size[0], top + camera.size[1]];
  const taken = names.map(({ point, radius }) => boxAt(point, 2 * radius, 2 * radius));
  taken.push(...covered.map((box) => box.map((edge, n) => edge + view[n % 2])));
  const reaches = camera.size[0] < SMALL_MAP ? REACHES.slice(0, 1) : REACHES;
  const captioned = new Set(); // many weapons' bands end at one range

  function claim(boxes) {
    const free = boxes.find((box) => within(box, view) && !taken.some((other) => overlap(box, other)));
    if (free) taken.push(free);
    return free;
  }

  function caption(words, spots) {
    if (!words || captioned.has(words)) return null;
    const box = claim(spots.map((spot) => boxAt(camera.project(spot), LETTER.caption * (words.length + 1))));
    if (box) captioned.add(words);
    return box && svg("g", { class: "map-caption" }, written(box, words));
  }

  return [
    names.map((each) => each.text && name(each, names, reaches, claim)),
    zones.map((zone) => caption(zone.label, onRim(zone))),
    bands.map((band) => caption(lengthIn(unit, band.radius), inLine(band, bands, towards))),
    arcs.map((arc) => caption(arc.label, ALONG_THE_MIDDLE.map((out) => spotIn(arc, 0.5, out)))),
  ];
}

const spotIn = (zone, round, out) =>
  ahead(zone.at, (zone.bearings?.[0] ?? 180) + (sweepOf(zone) || 360) * round, zone.radius * out);
const onRim = (zone) => ROUND_THE_RIM.map((round) => spotIn(zone, round, 1));

/** Ranges read like a ruler, beside the line of fire, wherever a band of that length is drawn there. */
function inLine({ at, radius }, bands, towards) {
  const alike = bands.filter((band) => band.radius === radius);
  const ways = OFF_THE_LINE.map((off) => towards + off).filter((way) => alike.some((band) => spans(band, way)));
  return [...ways.map((degrees) => ahead(at, degrees, radius)), ...alike.flatMap(onRim)];
}

function name({ point, radius, heading, text, style }, all, reaches, claim) {
  const words = shortened(text);
  const width = LETTER.name * ([...words].length + 1);
  const beside = (gap, [across, down]) =>
    boxAt([point[0] + across * (gap + width / 2), point[1] + down * (gap + HEIGHT / 2)], width);
  const box = claim(reaches.flatMap((reach) => asternFirst(heading).map((way) => beside(radius + reach, way))));
  if (!box) return null;
  const nearest = point.map((pixel, axis) => Math.min(Math.max(pixel, box[axis]), box[axis + 2]));
  const gap = distance(point, nearest);
  const rival = (other) => other.point !== point && distance(other.point, nearest) < gap + CLEARLY_NEAREST;
  const leader = (gap > radius + CLEARLY_NEAREST || all.some(rival)) && svg("path", { d: `M${point}L${nearest}` });
  return svg("g", { class: `map-name ${style}` }, leader, written(box, words));
}

/** The end is kept, for that is where a number is. */
function shortened(text) {
  const letters = [...text];
  return letters.length > LONGEST ? [...letters.slice(0, LONGEST - 7), "…", ...letters.slice(-6)].join("") : text;
}

/** Ahead of a piece is where its course is drawn. */
function asternFirst(heading) {
  if (heading === null) return WAYS;
  const [x, y] = ahead([0, 0], heading, 1);
  const cost = ([across, down]) => (across * x - down * y) / Math.hypot(across, down) + Math.abs(across * down);
  return WAYS.toSorted((a, b) => cost(a) - cost(b));
}

const written = ([left, , right, bottom], words) => svg("text", { x: (left + right) / 2, y: bottom - 3 }, words);
const boxAt = ([x, y], width, height = HEIGHT) => [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const within = (a, b) => a[0] >= b[0] && a[1] >= b[1] && a[2] <= b[2] && a[3] <= b[3];
