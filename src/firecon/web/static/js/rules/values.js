// The values in a rule set: reaching them by a path of keys, and writing them as people do.

export const isTable = (value) => value?.constructor === Object;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const valueAt = (table, path) =>
  path.reduce((inner, key) => (isTable(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), table);

/** A copy with one value changed. Undefined takes it out, with any table that is left empty. */
export function withValue(table, [key, ...path], value) {
  const inner = path.length ? withValue(valueAt(table, [key]), path, value) : value;
  const copy = { ...(isTable(table) && table), [key]: inner };
  if (inner === undefined || same(inner, {})) delete copy[key];
  return copy;
}

/** Each value in some nested tables, as [path, value]. */
export function leaves(table, path = []) {
  return Object.entries(table ?? {}).flatMap(([key, value]) =>
    isTable(value) ? leaves(value, [...path, key]) : [[[...path, key], value]],
  );
}

/** As much of a set as a page can show, whatever it came from. */
export function inShape(ruleSet) {
  const tables = ["options", "tables", "weapons"].filter((key) => isTable(ruleSet[key]));
  const rules = [ruleSet.rules ?? []].flat().filter((name) => typeof name === "string");
  return { rules, ...Object.fromEntries(tables.map((key) => [key, ruleSet[key]])) };
}

const gist = ({ rules, ...rest }) => leaves({ ...rest, rules: rules.toSorted() }).map((leaf) => JSON.stringify(leaf)).sort();

/** Whether two sets differ only in their order. */
export const sameRules = (one, other) => same(gist(inShape(one)), gist(inShape(other)));

const isPlain = (value) => typeof value !== "object";

export function written(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (isPlain(value)) return String(value);
  return Array.isArray(value) && value.every(isPlain) ? value.join(", ") : JSON.stringify(value);
}

/** Read text as a value of the same shape as `like`. What makes no sense is left for the server to explain. */
export function read(text, like) {
  if (Array.isArray(like) && like.every(isPlain) && !text.includes("[")) {
    return text.split(/[\s,]+/).filter(Boolean).map((entry) => read(entry));
  }
  if (!text.trim()) return undefined;
  if (Number.isFinite(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text.trim();
  }
}
