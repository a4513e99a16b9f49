// Changes to a design that follow from another change, as its catalogue describes them.

import { isTable } from "../rules/values.js";

const NOT_FIGURES = ["name", "class", "notes", "stock"];

// What was taken off each design. The arrow keys pass through a list, and that must lose nothing.
const unsuited = new WeakMap();

/** Take off what the mode cannot have, such as a hovercraft's draft, and put back what it now can. */
export function suitMode(design, settings, mode) {
  const aside = unsuited.get(design) ?? {};
  unsuited.set(design, aside);
  for (const { key, modes } of settings.filter(({ modes }) => mode && modes.length)) {
    const [from, to] = modes.includes(mode) ? [aside, design] : [design, aside];
    if (key in from) to[key] = from[key];
    delete from[key];
  }
}

const figureKeys = (settings) => settings.map(({ key }) => key).filter((key) => !NOT_FIGURES.includes(key));

/** Whether it has any figure that a new unit does not start with. */
export const hasOwnFigures = (design, { settings, start }) =>
  figureKeys(settings).some((key) => key in design && design[key] !== start[key]);

/** A copy that starts afresh from a stock unit, which the old figures would hide. */
export function fromStock(design, settings, stock) {
  const figures = figureKeys(settings);
  return { ...Object.fromEntries(Object.entries(design).filter(([key]) => !figures.includes(key))), stock };
}

/** A copy that is the same unit with no stock. `usual` are the stock's figures. */
export function withoutStock({ stock, ...design }, usual) {
  const tables = Object.keys(usual).filter((key) => isTable(usual[key])).map((key) => [key, { ...usual[key], ...design[key] }]);
  return structuredClone({ ...usual, ...design, ...Object.fromEntries(tables) });
}

/** A launcher comes with something to fire, and takes it away again. */
export function loadMagazine(design, usual, { rounds, new_rounds: newRounds }) {
  const fitted = Object.entries({ ...usual.weapons, ...design.weapons }).filter(([, count]) => count > 0);
  const wanted = fitted.map(([name]) => rounds[name]).filter(Boolean);
  const held = { ...usual.magazine, ...design.magazine };
  const listed = Object.keys(design.weapons ?? {}).map((name) => rounds[name]);
  const kept = Object.entries(design.magazine ?? {}).filter(([key]) => wanted.includes(key) || listed.includes(key));
  const magazine = [...kept, ...wanted.filter((key) => !(key in held)).map((key) => [key, newRounds])];
  if (magazine.length) design.magazine = Object.fromEntries(magazine);
  else delete design.magazine;
}
