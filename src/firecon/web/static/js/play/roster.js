// Every piece in sight, as a list.

import { h, refill } from "../lib/dom.js";
import { percent } from "../lib/words.js";
import { icon, inPlay } from "./map/symbols.js";
import { shortName, sideTag } from "./sides.js";

const FITS_A_COLUMN = 15; // letters

/** The element has show(scene) and mark(piece). */
export function roster({ sides, setting, side: own }, choose) {
  const element = h("section", { class: "play-roster", "aria-label": "Pieces" });

  function row(piece) {
    const { id, shape, count, state, hull_left: hull } = piece;
    const facts = [
      count !== null && `×${count}`,
      shape === "contact" ? "last seen" : state === "submerged" && state,
      inPlay(piece) && hull !== null && percent(hull, 0),
    ];
    const label = [
      icon(piece, setting),
      h("span", { class: "play-named" },
        h(inPlay(piece) ? "span" : "s", shortName(piece, sides)),
        !inPlay(piece) && h("span", { class: "unseen" }, state),
        h("small", facts.filter(Boolean).join(", "))),
    ];
    const control = h("button", { type: "button", "data-focus": id, onclick: () => choose(piece) }, label);
    return h("li", { class: control.textContent.length > FITS_A_COLUMN && "is-long" }, control);
  }

  element.show = ({ pieces }) => {
    const list = (name, side) => [
      h("h3", sideTag(side, name), side === own && " (you)"),
      h("ul", pieces.filter((piece) => piece.side === side).map(row)),
    ];
    refill(element, sides.map(list));
  };
  element.mark = (id) => {
    for (const each of element.querySelectorAll("button")) each.setAttribute("aria-pressed", each.dataset.focus === id);
  };
  return element;
}
