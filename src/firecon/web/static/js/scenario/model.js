// A scenario while it is edited. Its file refers to sides by name, and here a name may be half typed.

import { getOnce } from "../lib/api.js";

const RULE_KEYS = ["rules", "options", "tables", "weapons"];
const NEW_SIDES = ["Blue", "Red", "Green", "Gold"];

const fold = (name) =>
  String(name)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
const picked = (table, wanted) => Object.fromEntries(Object.entries(table).filter(([key]) => wanted(key)));
const entryFor = (table, name) => Object.entries(table ?? {}).find(([key]) => fold(key) === fold(name))?.[1];
const listOf = (value) => (Array.isArray(value) ? value : []);

export const rulesOf = (scenario) => picked(scenario, (key) => RULE_KEYS.includes(key));
export const withRules = (scenario, ruleSet) => ({
  ...picked(scenario, (key) => !RULE_KEYS.includes(key)),
  ...rulesOf(ruleSet),
});

export function newScenario(game, ruleSet) {
  const sides = NEW_SIDES.slice(0, 2).map((name) => ({ name, ships: [] }));
  return withRules({ game, name: "My scenario", sides }, ruleSet);
}

export function newSide(sides) {
  const free = NEW_SIDES.find((name) => !sides.some((side) => fold(side.name) === fold(name)));
  return { name: free ?? `Side ${sides.length + 1}`, ships: [] };
}

/** The lines of a fleet's list, each of them a table. */
export const berthsOf = (fleet) =>
  listOf(fleet.ships).map((line) => (typeof line === "string" ? { design: line } : { ...line }));

/** `keys` are the file's, less those about sides. Each side holds its own captain and position. */
export async function opened(data) {
  const { sides, captains, positions, ...keys } = structuredClone(data);
  async function open({ fleet, ...side }, number) {
    const named = fleet && (await getOnce(`built-ins/${encodeURIComponent(fleet)}`));
    const ships = named && !named.ships ? [{ design: fleet }] : berthsOf(named ?? side);
    const name = String(side.name || named?.name || `Side ${number + 1}`);
    return { ...side, name, ships, was: name, captain: entryFor(captains, name), position: entryFor(positions, name) };
  }
  return { keys, sides: await Promise.all(listOf(sides).map(open)) };
}

/** The keys of its file. */
export function written({ keys, sides }) {
  const names = sides.map((side, number) => side.name.trim() || `Side ${number + 1}`);
  const renamed = (name) => names[sides.findIndex(({ was }) => was && fold(was) === fold(name))] ?? name;
  const data = structuredClone(keys);
  for (const [table, key] of [
    [data, "first"],
    [data.victory, "side"],
    ...listOf(data.map?.bridges).map((b) => [b, "held_by"]),
  ]) {
    if (table?.[key]) table[key] = renamed(table[key]);
  }
  for (const key of ["captain", "position"]) {
    const given = sides.map((side, number) => [names[number], side[key]]).filter(([, value]) => value);
    if (given.length) data[`${key}s`] = Object.fromEntries(given);
  }
  data.sides = sides.map(({ was, captain, position, ...side }, number) => ({ ...side, name: names[number] }));
  return JSON.parse(JSON.stringify(data)); // which drops what is undefined
}
