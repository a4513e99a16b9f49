// Buttons and fields. Each takes its value, and a function to tell of a new one.

import { h } from "./dom.js";
import { toast } from "./messages.js";
import { renew } from "./stale-input.js";

let made = 0;
export const freshId = () => `control-${++made}`;

/** Work that gives a promise is done once for a double click, however long it takes. A refusal is shown. */
export function button(label, work, attributes = {}) {
  async function onclick({ currentTarget: self }) {
    if (self.hasAttribute("aria-busy")) return;
    const working = work();
    if (!(working instanceof Promise)) return;
    self.setAttribute("aria-busy", "true");
    try {
      await working;
    } finally {
      self.removeAttribute("aria-busy");
      renew(self);
    }
  }
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** `span` is "double" or "whole", in a grid of class "fields". */
export function field(label, control, span = "") {
  control.id ||= freshId();
  return h("div", { class: `field ${span}` }, h("label", { for: control.id }, label), control);
}

export function textBox(value, change, attributes = {}) {
  const oninput = (event) => change(event.target.value);
  return h("input", { type: "text", autocomplete: "off", maxlength: 200, value, oninput, ...attributes });
}

/** An empty box is undefined. */
export function numberBox(value, change, attributes = {}) {
  const oninput = ({ target }) => change(target.value === "" ? undefined : target.valueAsNumber);
  return h("input", { type: "number", value, oninput, ...attributes });
}

export function tickBox(label, checked, change, attributes = {}) {
  const onchange = (event) => change(event.target.checked);
  return h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onchange, ...attributes }), label);
}

/** `options` are { value, label, group }. A value may be of any type. */
export function select(options, value, change, attributes = {}) {
  const groups = new Map();
  options.forEach((option, index) => {
    const element = h("option", { value: index, selected: option.value === value }, option.label);
    groups.set(option.group, [...(groups.get(option.group) ?? []), element]);
  });
  const onchange = (event) => change(options[event.target.value].value);
  const grouped = [...groups].map(([label, inner]) => (label ? h("optgroup", { label }, inner) : inner));
  return h("select", { onchange, ...attributes }, grouped);
}

/** One of a few, all in view. `options` maps each value to its label. */
export function switcher(label, options, value, change) {
  const name = freshId();
  const radio = ([key, words]) => {
    const attributes = { name, checked: key === value, "data-focus": `${label} ${key}` };
    return h("label", h("input", { type: "radio", onchange: () => change(key), ...attributes }), words);
  };
  return h("div", { class: "switcher", role: "radiogroup", "aria-label": label }, Object.entries(options).map(radio));
}

/** Text to hand on, with a button that copies it. */
export function copyBox(label, text) {
  const box = h("textarea", { readonly: true, rows: 3, value: text, onfocus: () => box.select() });
  async function copy() {
    box.select();
    // The clipboard's own API is missing from a page that another device loads over http.
    await (navigator.clipboard?.writeText(text) ?? document.execCommand("copy"));
    toast("Copied.");
  }
  return h("div", { class: "stack close" }, field(label, box), h("div", button("Copy", copy)));
}
