// One option or table value: a control fit for it, its default, and a way back to that.

import { button, freshId, numberBox, select, textBox } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { read, same, written } from "./values.js";

const MOST_BOXES = 8;

/** A `setting` for each of a rule's options. Of a draft they need only `at`, `put` and `blames`. */
export const optionSettings = (draft, rule) =>
  Object.entries(rule.option_schemas).map(([key, schema]) =>
    setting(draft, ["options", rule.name, key], labelFor(key, schema), schema),
  );

/** An option's description shows which of its words are initials, such as ECM. */
function labelFor(key, { description = "" }) {
  const initials = description.match(/\b[A-Z]{2,}\b/g) ?? [];
  const spelt = (word) => initials.find((each) => each.toLowerCase() === word) ?? word;
  return capital(key.split("_").map(spelt).join(" "));
}

/**
 * `path` is its place in the draft, and `schema` its JSON Schema. `unwritten` is its value while the set is silent.
 * The element has `refresh()`, for when the draft has changed.
 */
export function setting(draft, path, label, schema, unwritten = schema.default) {
  const [id, about] = [freshId(), freshId()];
  const holder = h("div", { class: "control" });
  const reset = button("Reset", restore, { class: "quiet", "aria-label": `Reset ${label}` });
  const badge = h("span", { class: "badge warn" }, "changed");
  const usual = schema.default == null ? "" : `Default: ${written(schema.default) || "none"}.`;
  const element = h(
    "div",
    { class: "setting" },
    h("div", { class: "name" }, h("label", { for: id }, label.split(/(?<=\.)/).map((step) => [step, h("wbr")])), badge),
    h("div", { class: "value" }, holder, reset),
    h("p", { class: "small muted", id: about }, [schema.description, limits(schema), usual].filter(Boolean).join(" ")),
  );

  function draw() {
    const change = (value) => draft.put(path, same(value, unwritten) ? undefined : value);
    const attributes = { id, "aria-describedby": about, "data-focus": label };
    fill(holder, control(schema, draft.at(path) ?? unwritten, change, attributes, label));
  }

  function restore() {
    draft.put(path, undefined);
    draw();
    holder.querySelector("input, select").focus();
  }

  element.refresh = () => {
    reset.hidden = badge.hidden = draft.at(path) === undefined;
    for (const box of holder.querySelectorAll("input, select")) box.setAttribute("aria-invalid", draft.blames(path));
  };
  draw();
  element.refresh();
  return element;
}

function control(schema, value, change, attributes, label) {
  if (schema.enum) {
    return select(schema.enum.map((each) => ({ value: each, label: written(each) })), value, change, attributes);
  }
  if (schema.type === "boolean") {
    const onchange = (event) => change(event.target.checked);
    return h("input", { type: "checkbox", checked: value === true, onchange, ...attributes });
  }
  if (isNumber(schema)) return numberBox(value, change, { ...bounds(schema), ...attributes });
  if (isRow(schema) && value?.length === schema.maxItems) return row(schema, [...value], change, attributes, label);
  const typed = (text) => change(schema.type === "string" ? text : read(text, schema.default ?? value));
  return textBox(value == null ? "" : written(value), typed, { maxlength: null, ...attributes });
}

/** A box for each entry of a list that has a fixed length. */
function row({ items }, values, change, attributes, label) {
  return [...values].map((value, place) => {
    const one = (entry) => change([...Object.assign(values, { [place]: entry ?? "" })]);
    const named = { id: place ? null : attributes.id, "aria-label": `${label}, entry ${place + 1}` };
    return numberBox(value, one, { ...bounds(items), ...attributes, ...named });
  });
}

const isNumber = (schema) => schema?.type === "integer" || schema?.type === "number";
const isRow = ({ items, minItems, maxItems }) => isNumber(items) && minItems === maxItems && maxItems <= MOST_BOXES;
const bounds = ({ type, minimum, maximum }) => ({ min: minimum, max: maximum, step: type === "integer" ? 1 : "any" });

function limits(schema) {
  const { minimum, maximum } = schema.items ?? schema;
  if (minimum === undefined || maximum === undefined) return "";
  return `${schema.items ? "Each from" : "From"} ${minimum} to ${maximum}.`;
}
