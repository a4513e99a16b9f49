// All that a rule set holds, to be read.

import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { isTable, leaves, written } from "./values.js";

const line = ([path, value]) => `${path.join(".")} = ${written(value) || "none"}`;
export const inWords = (table) => (isTable(table) ? leaves(table).map(line).join("; ") : written(table));

export function inBrief({ rules = [], options = {}, tables = {}, weapons = {} }) {
  const tuned = (name) => (leaves(options[name]).length ? `${name} (${inWords(options[name])})` : name);
  const own = [leaves(tables).length && "your own tables", Object.keys(weapons).length && "your own weapons"];
  return listed([...rules.map(tuned), ...own.filter(Boolean)]) || "no house rules";
}

export function contents({ rules, options = {}, tables = {}, weapons = {} }) {
  const named = (name, keys) => [h("strong", name), keys != null && `: ${inWords(keys)}`];
  const lines = [
    ...rules.map((name) => named(name, Object.hasOwn(options, name) ? options[name] : null)),
    ...leaves(tables).map(line),
    ...Object.entries(weapons).map(([name, keys]) => ["A weapon, ", named(name, keys)]),
  ];
  if (!lines.length) return h("p", { class: "muted" }, "No house rules: the game as printed.");
  return h("ul", { class: "contents" }, lines.map((each) => h("li", each)));
}
