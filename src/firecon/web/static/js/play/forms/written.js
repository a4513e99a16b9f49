// A question that has no form of its own, answered as JSON.

import { field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

export default function form(question, context) {
  const box = h("textarea", { rows: 3, spellcheck: "false", oninput: () => context.changed() });
  function answer() {
    try {
      return JSON.parse(box.value);
    } catch {
      return box.value; // a bare word, or a slip that the server will explain
    }
  }
  const help = h("p", { class: "muted small" }, "Press Suggest to see how an answer is written, and then change it.");
  const element = h("div", { class: "stack close" }, field("Your answer, as JSON", box), help);
  return { element, answer, fill: (given) => (box.value = JSON.stringify(given)) };
}
