// Changes to a naval unit that follow from another change.

const NEW_ROUNDS = 6;
const NOT_FIGURES = ["name", "class", "notes", "stock"];

// What was taken off each design. The arrow keys pass through a list, and that must lose nothing.
const [unsuited, beforeStock] = [new WeakMap(), new WeakMap()];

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

/** A stock unit starts afresh, or the old figures would hide it. `last` are those of the one before. */
export function restock(design, settings, last) {
  const keys = settings.map(({ key }) => key).filter((key) => key in design && !NOT_FIGURES.includes(key));
  const own = Object.fromEntries(keys.map((key) => [key, design[key]]));
  if (!Object.keys(last).length) beforeStock.set(design, own);
  for (const key of keys) delete design[key];
  if (!design.stock) Object.assign(design, structuredClone(beforeStock.get(design) ?? last));
}

/** A launcher comes with something to fire, and takes it away again. */
export function stockMagazine(design, usual, rounds) {
  const fitted = Object.entries({ ...usual.weapons, ...design.weapons }).filter(([, count]) => count > 0);
  const wanted = fitted.map(([name]) => rounds[name]).filter(Boolean);
  const held = { ...usual.magazine, ...design.magazine };
  const listed = Object.keys(design.weapons ?? {}).map((name) => rounds[name]);
  const kept = Object.entries(design.magazine ?? {}).filter(([key]) => wanted.includes(key) || listed.includes(key));
  const magazine = [...kept, ...wanted.filter((key) => !(key in held)).map((key) => [key, NEW_ROUNDS])];
  if (magazine.length) design.magazine = Object.fromEntries(magazine);
  else delete design.magazine;
}
