// A set's own weapons, which come from a file.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { offerUndo } from "../lib/undoing.js";
import { inWords } from "./contents.js";

export function weaponsCard(draft) {
  const card = h("section", { class: "card stack close" });

  function entry([name, figures]) {
    function remove() {
      const places = [["weapons", name], ["tables", "systems", name], ["tables", "weapons", name]];
      const before = places.map(draft.at);
      for (const place of places) draft.put(place, undefined);
      offerUndo(`Removed ${name}.`, () => places.forEach((place, n) => draft.put(place, before[n])));
    }
    return h(
      "li",
      h("div", h("strong", name), h("p", { class: "small muted" }, inWords(figures))),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` }),
    );
  }

  draft.watch(["load", "change"], () => {
    const weapons = Object.entries(draft.set.weapons ?? {});
    fill(card, h("h2", "This set's own weapons"), h("ul", { class: "entries" }, weapons.map(entry)));
    card.hidden = !weapons.length;
  });
  return card;
}
