// What each part weighs and costs.

import { h } from "../lib/dom.js";
import { capital, figure } from "../lib/words.js";

/** `size` is the key and heading of the middle column: mass, or space. */
export function bill(parts, size, totals) {
  const numbers = (tag, values) => values.map((value) => h(tag, { class: "number" }, value));
  const line = (part) =>
    h("tr", h("th", { scope: "row" }, capital(part.name)), numbers("td", [part.count, part[size], part.points].map((n) => figure(n))));
  return h(
    "section",
    { class: "card stack close" },
    h("h2", "Bill"),
    h(
      "table",
      h("thead", h("tr", h("th", "Part"), numbers("th", ["Number", capital(size), "Points"]))),
      h("tbody", parts.map(line)),
      h("tfoot", h("tr", h("th", { colspan: 2 }, "Total"), numbers("td", totals.map((n) => figure(n))))),
    ),
  );
}
