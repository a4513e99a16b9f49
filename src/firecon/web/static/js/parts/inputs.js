// The input for one value that the server describes: a design's key, a rule's option or an entry in a table.

import { numberBox, select, textBox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { read, written } from "../rules/values.js";

const OTHER = Symbol("another value");
const MOST_BOXES = 8;
const TYPES = { boolean: "flag", integer: "whole", number: "number", string: "text" }; // by JSON Schema's names

/**
 * `setting` is one of the shipyard's catalogue, or comes from `settingOf`.
 * `set(value, redraw)` changes it, and undefined takes it out. `usual` is what holds then.
 */
export function input(setting, { value, usual, set }, attributes) {
  const kind = setting.choices.length ? choice : (INPUTS[setting.type] ?? anyValue);
  return kind(setting, { value, usual, set }, attributes);
}

/** Describe a value as the catalogue would, from its JSON Schema. */
export function settingOf(schema, title) {
  const { items, minItems, maxItems } = schema;
  const entry = items && minItems === maxItems && maxItems <= MOST_BOXES && settingOf(items, title);
  const isRow = entry && INPUTS[entry.type] === number;
  return {
    title,
    type: isRow ? "row" : TYPES[schema.type],
    default: schema.default,
    least: schema.minimum,
    most: schema.maximum,
    choices: (schema.enum ?? []).map((value) => ({ value, label: written(value) })),
    blank: "",
    ...(isRow && { entry, length: maxItems }),
  };
}

/** A value that the rules in force do not offer stays in view, for the server to judge. */
export function choicesWith({ choices }, value) {
  const offered = value === undefined || choices.some((each) => each.value === value);
  return offered ? choices : [...choices, { value, label: String(value) }];
}

function choice(setting, { value, usual, set }, attributes) {
  const known = (each) => setting.choices.some((offered) => offered.value === each);
  if (setting.others && value !== undefined && !known(value)) {
    const box = textBox(value, set, attributes);
    box.addEventListener("change", () => box.value || set(undefined, true));
    return box;
  }
  const options = [
    !known(usual) && { label: setting.others ? "Standard" : "Not given" },
    ...choicesWith(setting, value),
    setting.others && { value: OTHER, label: "Other…" },
  ];
  const shown = value ?? (known(usual) ? usual : undefined);
  const change = (chosen) => set(chosen === OTHER ? "" : chosen === usual ? undefined : chosen, true);
  return select(options.filter(Boolean), shown, change, attributes);
}

function flag(setting, { value, usual, set }, attributes) {
  const onchange = (event) => set(event.target.checked);
  return h("input", { type: "checkbox", checked: value ?? usual, onchange, ...attributes });
}

/** A usual value below the least stands for none. */
function number({ type, least, most }, { value, usual, set }, attributes) {
  const shown = value ?? (usual < least ? undefined : usual);
  const limits = { min: least, max: most, step: type === "whole" ? 1 : "any" };
  return numberBox(shown, set, { ...limits, placeholder: usual || null, ...attributes });
}

/** `blank` is what an empty box means. */
const text = ({ blank }, { value, set }, attributes) => textBox(value, (typed) => set(typed || blank), attributes);

function notes(setting, { value, set }, attributes) {
  const oninput = (event) => set(event.target.value || undefined);
  return h("textarea", { rows: 2, value, oninput, ...attributes });
}

/** A box for each entry of a list that has a fixed length. */
function row(setting, state, attributes) {
  if (state.value?.length !== setting.length) return anyValue(setting, state, attributes);
  const values = [...state.value];
  return values.map((value, place) => {
    const set = (entry) => state.set([...Object.assign(values, { [place]: entry ?? "" })]);
    const named = { id: place ? null : attributes.id, "aria-label": `${setting.title}, entry ${place + 1}` };
    return number(setting.entry, { value, set }, { ...attributes, ...named });
  });
}

function anyValue(setting, { value, set }, attributes) {
  return textBox(value == null ? "" : written(value), (typed) => set(read(typed, setting.default ?? value)), attributes);
}

const INPUTS = { flag, whole: number, number, text, notes, row };
