// One option or table value: a control fit for it, its default, and a way back to that.

import { button, freshId } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { input, settingOf } from "../parts/inputs.js";
import { same, written } from "./values.js";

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
    const set = (value) => draft.put(path, same(value, unwritten) ? undefined : value);
    const attributes = { id, "aria-describedby": about, "data-focus": label, maxlength: null };
    fill(holder, input(settingOf(schema, label), { value: draft.at(path) ?? unwritten ?? undefined, usual: unwritten, set }, attributes));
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

function limits(schema) {
  const { minimum, maximum } = schema.items ?? schema;
  if (minimum === undefined || maximum === undefined) return "";
  return `${schema.items ? "Each from" : "From"} ${minimum} to ${maximum}.`;
}
