// An answer's headline figures, and its small print.

import { h } from "../lib/dom.js";
import { notices, problems } from "../lib/messages.js";
import { capital, figure } from "../lib/words.js";
import { figuresTable } from "../parts/chart.js";
import { atLeast, chance, reached } from "../parts/distribution-chart.js";

const RAREST = 1e-14;
const IN_WORDS = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });
const COLUMNS = { X: "certain", NE: "hopeless" };

/** What an answer's distribution counts, or null if the target is simply destroyed or not. */
export function unitOf({ counts }) {
  if (counts === "kills") return null;
  return counts ? `${capital(counts)} lost` : "Damage";
}

/** Each figure by its name, the chief one first. Of the question's `chances`, all but the first are left out at 0. */
export function headlines(odds, chances) {
  if (!unitOf(odds)) return { Destroyed: chance(odds.hit), Disabled: chance(odds.disabled) };
  const effects = Object.entries(chances).filter(([key], place) => key in odds && (place === 0 || odds[key] > 0));
  return {
    "Mean damage": odds.mean.toFixed(2),
    "Any damage": chance(atLeast(odds, 1)),
    "Half the time": `${figure(reached(odds, 1 / 2))}+`,
    "One time in 20": `${figure(reached(odds, 1 / 20))}+`,
    ...Object.fromEntries(effects.map(([key, name]) => [name, chance(odds[key])])),
    ...(odds.hull && {
      "Mean hull lost": odds.hull.mean.toFixed(2),
      ...Object.fromEntries(odds.thresholds.map((share, row) => [`Threshold ${row + 1}`, chance(share)])),
      Kill: chance(odds.kill),
    }),
  };
}

export function figures(odds, pinned, chances) {
  const before = pinned ? headlines(pinned, chances) : {};
  const one = ([name, value]) =>
    h("div", h("dt", name), h("dd", value), before[name] && h("dd", { class: "before" }, `pinned ${before[name]}`));
  return h("dl", { class: "figures" }, Object.entries(headlines(odds, chances)).map(one));
}

export function remarks({ odds, caption }) {
  const columns = odds.columns?.map((column) => COLUMNS[column] ?? column) ?? [];
  const rolled = new Set(columns).size > 1 ? `, from its least strength to its greatest: ${columns.join(", ")}` : `: ${columns[0]}`;
  const lines = [
    caption,
    severalWeapons(odds) ? `Attacks: ${attacksInWords(odds.attacks)}.` : columns.length > 0 && `Odds${rolled}.`,
    odds.note,
    odds.mean === 0 && !odds.disabled && "This attack can do no damage.",
  ];
  const said = lines.filter(Boolean).join(" ");
  return [said && h("p", said), groupings(odds), problems(odds.problems ?? []), notices(odds.notices ?? [])];
}

const severalWeapons = ({ attacks = [] }) => attacks.flatMap(({ weapons }) => weapons).length > 1;

function attacksInWords(attacks) {
  const span = (columns) => [...new Set([columns[0], columns.at(-1)])].map((each) => COLUMNS[each] ?? each).join(" to ");
  return attacks.map(({ weapons, columns }) => `${weapons.join(" + ")} (${span(columns)})`).join("; ");
}

function groupings(odds) {
  if (!odds.groupings?.length) return null;
  const result = ({ hit, mean }) => (unitOf(odds) ? `Mean ${mean.toFixed(2)}` : `${chance(hit)} destroyed`);
  const way = (each) => h("li", h("strong", `${result(each)}: `), attacksInWords(each.attacks));
  return [h("h3", "Ways to group the fire, best first"), h("ul", { class: "small" }, odds.groupings.map(way))];
}

export function tailOf({ distribution, tail }) {
  const last = Object.keys(distribution).at(-1);
  if (tail <= 0) return null;
  const rarity = tail < RAREST ? "is all but impossible" : `comes once in ${IN_WORDS.format(1 / tail)}`;
  return `The tail, which the mean includes: more than ${last} ${rarity}.`;
}

export function guns({ firing = [], not_firing: idle = [] }) {
  const row = (gun) => [gun.weapon, gun.count, gun.needs ? `${gun.needs}+` : "–", gun.dice, gun.mean.toFixed(2)];
  const table = figuresTable(["Firing", "Count", "To hit", "Dice each", "Mean"], firing.map(row));
  const reasons = idle.map(({ count, reason }) => h("li", `${count} × ${reason}`));
  return [
    firing.length > 0 && h("div", { class: "scrolls" }, table),
    idle.length > 0 && [h("h3", "Not firing"), h("ul", { class: "small" }, reasons)],
  ];
}
