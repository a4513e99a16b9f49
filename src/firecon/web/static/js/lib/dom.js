// Making elements. Strings always become text, so a name can never be markup.

import { renew } from "./stale-input.js";

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);

/** h("a", { href, onclick }, "text", [more]). Null and false children and attributes are left out. */
export const h = (tag, ...rest) => build(document.createElement(tag), rest);
export const svg = (tag, ...rest) => build(document.createElementNS(SVG, tag), rest);

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

/** Fill an element again, and keep the keyboard on the control with the same `data-focus`. */
export function refill(element, ...children) {
  const wanted = element.contains(document.activeElement) && document.activeElement.dataset.focus;
  fill(element, ...children);
  if (wanted) focusOn(element, wanted);
  return element;
}

export function focusOn(element, name) {
  const control = element.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  if (!control) return;
  control.focus();
  renew(control);
}

/** A drawing that the server made, and has escaped. */
export function drawing(text) {
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

function build(element, [first, ...children]) {
  const isAttributes = first?.constructor === Object;
  fill(element, isAttributes ? null : first, children);
  for (const [name, value] of Object.entries(isAttributes ? first : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (PROPERTIES.has(name)) element[name] = value ?? "";
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}
