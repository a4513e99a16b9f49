// One step of the form.

import { freshId } from "../lib/controls.js";
import { h } from "../lib/dom.js";

export function card(title, ...contents) {
  const id = freshId();
  return h("section", { class: "card stack", "aria-labelledby": id }, h("h2", { id }, title), contents);
}

export const hint = (...text) => h("p", { class: "small muted" }, text);
