// Whose range bands are on the map, against what, and what each weapon does within them.

import { fill, h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";

const WIDE_SCREEN = "(min-width: 56rem)";

/** The element has show({ title, bands }). On a small map it starts shut. */
export function legend() {
  const [heading, list] = [h("summary"), h("ul")];
  const element = h("details", { class: "map-legend", open: matchMedia(WIDE_SCREEN).matches, hidden: true }, heading, list);
  element.show = ({ title, bands = [] }) => {
    const labels = [...new Set(bands.map(({ label }) => label))].map((label) => label.split(/: (?!.*: )/));
    const row = (name) => {
      const reaches = labels.filter(([what]) => what === name).map(([, reach]) => reach);
      return h("li", h("b", capital(name)), " ", reaches.join(", "));
    };
    fill(heading, title);
    fill(list, [...new Set(labels.map(([what]) => what))].map(row));
    element.hidden = !bands.length;
  };
  return element;
}
