// The inputs of a question.

import { button, field, numberBox, select, textBox, tickBox } from "../lib/controls.js";
import { focusOn, h, refill } from "../lib/dom.js";
import { plain } from "./address.js";
import { fieldsOf } from "./questions.js";

const FIRST_REACH_MU = 48;
const OTHER = Symbol("a name that is typed in");

/** It changes `values`, and then calls `change`. The element has `offer(choices, designs)`, `blame(place)` and `reach(mu)`. */
export function questionForm(question, values, change) {
  const form = h("div", { class: "card stack question" });
  let [choices, designs] = [{}, []];
  let reach = FIRST_REACH_MU;

  /** A table of lists offers its keys, or the list that another control picks. */
  function options({ type, choices: name, choices_by: picker }) {
    if (type === "design") return designs;
    const offered = choices[name] ?? [];
    const picked = () => (values[picker] ? offered[values[picker]] : Object.values(offered)[0]) ?? [];
    const list = Array.isArray(offered) ? offered : picker ? picked() : Object.keys(offered);
    return list.map((each) => ({ value: each, label: String(each) }));
  }

  function input(spec) {
    function set(value) {
      values[spec.key] = value;
      for (const cleared of fieldsOf(question).filter(({ choices_by }) => choices_by === spec.key)) {
        values[cleared.key] = cleared.start;
        form.querySelector(`[data-focus="${cleared.key}"]`).closest(".field").replaceWith(input(cleared));
      }
      change();
    }
    const attributes = { "data-focus": spec.key, "data-place": spec.joins ? spec.key : spec.place };
    return INPUTS[spec.type]({ ...spec, value: values[spec.key], options: options(spec), reach, set, attributes });
  }

  form.offer = (...offered) => {
    [choices, designs] = offered;
    const section = ([title, specs]) =>
      h("fieldset", h("legend", h("h2", title)), h("div", { class: "fields" }, specs.map(input)));
    refill(form, Object.entries(question.sections).map(section));
  };
  form.blame = ([place]) => {
    for (const control of form.querySelectorAll("[data-place]")) {
      control.setAttribute("aria-invalid", [control.dataset.place, control.dataset.focus].includes(place));
    }
  };
  form.reach = (mu) => {
    reach = mu;
    const { key } = fieldsOf(question).find(({ type }) => type === "range");
    Object.assign(form.querySelector("[type=range]"), { max: mu, value: values[key] });
  };
  return form;
}

const withBlank = ({ options, blank }) => (blank ? [{ label: blank }, ...options] : options);
const lists = (options, value) => options.some((option) => option.value === value);

/** A value from an old bookmark is shown, though it is not offered now. */
function choice(spec) {
  const { label, value, set, attributes, wide } = spec;
  const options = withBlank(spec);
  const strange = lists(options, value) ? [] : [{ value, label: `${value ?? ""} (not found)` }];
  return field(label, select([...strange, ...options], value, set, attributes), wide ? "whole" : undefined);
}

/** A list of the usual names, and a box for any other. */
function open(spec) {
  const { label, value, set, attributes } = spec;
  const options = withBlank(spec);
  const typed = { "aria-label": `Another ${label.toLowerCase()}`, hidden: lists(options, value) };
  const box = textBox(value, (text) => set(text.trim() || undefined), typed);
  function choose(chosen) {
    box.hidden = chosen !== OTHER;
    set(box.hidden ? chosen : box.value.trim() || undefined);
  }
  const list = select([...options, { value: OTHER, label: "another…" }], box.hidden ? value : OTHER, choose, attributes);
  const element = field(label, list);
  element.append(box);
  return element;
}

function range({ label, value, reach, set, attributes }) {
  const tell = (other) => (mu) => {
    other().value = mu ?? 0;
    set(mu);
  };
  const box = numberBox(value, tell(() => slider), { min: 0, step: "any", ...attributes });
  const sliding = { type: "range", min: 0, max: reach, step: 0.5, "aria-label": "Slide the range" };
  const slider = numberBox(value, tell(() => box), sliding);
  slider.value = value ?? 0;
  const element = field(label, box, "whole");
  element.append(h("div", { class: "sliding" }, box, slider));
  return element;
}

function several({ label, value, options, set, attributes }) {
  const row = h("div", { class: "row", role: "group", "aria-label": label });
  function draw(list) {
    function take(changed) {
      set(changed);
      draw(changed);
      focusOn(row, attributes["data-focus"]);
    }
    const chip = (each, place) =>
      button(`${each} ×`, () => take(list.toSpliced(place, 1)), { "aria-label": `Remove ${each}` });
    // Adding takes a button, for on some systems an arrow key changes a select at once.
    const more = select(options, chosen, (next) => (chosen = next), { ...attributes, "aria-label": `${label} to add` });
    const add = button("Add", () => take([...list, chosen]), { "aria-label": `Add to ${label.toLowerCase()}` });
    refill(row, list.map(chip), h("span", { class: "row adding" }, more, add));
  }
  let chosen = options[0]?.value;
  draw(value);
  return h("div", { class: "field whole" }, h("span", label), row);
}

/** A list is typed with commas. */
function text({ label, value, blank, is_list, set, attributes }) {
  const entries = (typed) => typed.split(",").map((each) => each.trim()).filter(Boolean).map(plain);
  const read = (typed) => set(is_list ? entries(typed) : typed.trim() || undefined);
  return field(label, textBox(is_list ? value.join(", ") : value, read, { placeholder: blank, ...attributes }));
}

const INPUTS = {
  choice,
  open,
  range,
  several,
  text,
  design: (spec) => choice({ ...spec, wide: true }),
  number: ({ label, value, blank, start, set, attributes }) =>
    field(label, numberBox(value, set, { min: 0, placeholder: blank ?? start, ...attributes })),
  flag: ({ label, value, set, attributes }) =>
    h("div", { class: "field whole" }, h("div", tickBox(label, value, set, attributes))),
};
