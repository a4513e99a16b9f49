// One ship's record sheet, which takes marks by a tap or in its fields.

import { button } from "../lib/controls.js";
import { drawing, h, refill } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { entryFields, markOnClick } from "../play/referee/marking.js";

const isUndrawn = ({ drawn, value }) => !drawn && value > 0;

/** `on` has mark(ship, key, value) and reset(ship). The element has `show(ship, sheet)`. */
export function sheetCard(role, on) {
  const element = h("section", { class: "card stack close attack-sheet", "aria-label": `The ${role}'s sheet` });
  let open = false;
  element.show = (ship, { name, drawing: text, in_play, entries, marks }) => {
    const mark = (key, value) => on.mark(ship, key, value);
    const picture = drawing(text);
    markOnClick(picture, entries, mark);
    const harmed = Object.keys(marks).length > 0;
    refill(
      element,
      h(
        "div",
        { class: "heading" },
        h("h2", `${capital(role)}: ${name} `, !in_play && h("span", { class: "badge bad" }, "Destroyed")),
        button("Reset", () => on.reset(ship), { class: "quiet", disabled: !harmed, "data-focus": "reset" }),
      ),
      picture,
      entries.filter(isUndrawn).map(({ label, value, states }) =>
        h("p", { class: "small" }, `${capital(label)}: ${states[value] ?? value}.`)),
      h(
        "details",
        { open, ontoggle: ({ target }) => (open = target.open) },
        h("summary", { class: "small" }, "Tap the sheet to mark it, or type here"),
        entryFields(entries, mark),
      ),
    );
  };
  return element;
}
