// A ring of arcs to click. It is one stop for Tab: the arrow keys go round, and Space switches.

import { svg } from "../lib/dom.js";

const [INNER, OUTER] = [17, 48];
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** `names` go clockwise from dead ahead. */
export function arcPicker(label, names, chosen, change) {
  const on = new Set(chosen);
  const at = (turns, radius) => {
    const angle = (2 * Math.PI * turns) / names.length;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((value) => value.toFixed(2));
  };

  function toggle(name, sector) {
    if (on.has(name) && on.size === 1) return;
    if (!on.delete(name)) on.add(name);
    sector.setAttribute("aria-checked", on.has(name));
    change(names.filter((each) => on.has(each)));
  }

  const sectors = names.map((name, n) => {
    const [x, y] = at(n, (INNER + OUTER) / 2);
    const outline =
      `M${at(n - 0.5, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${at(n + 0.5, OUTER)}` +
      `L${at(n + 0.5, INNER)}A${INNER} ${INNER} 0 0 0 ${at(n - 0.5, INNER)}Z`;
    function onkeydown(event) {
      if (event.key in STEPS) sectors.at((n + STEPS[event.key]) % names.length).focus();
      else if (event.key === " " || event.key === "Enter") toggle(name, sector);
      else return;
      event.preventDefault();
    }
    const state = { role: "checkbox", "aria-checked": on.has(name), "aria-label": name, tabindex: n ? -1 : 0 };
    const sector = svg("g", { ...state, onkeydown }, svg("path", { d: outline }), svg("text", { x, y }, name));
    sector.addEventListener("click", () => toggle(name, sector));
    return sector;
  });
  const bow = svg("path", { class: "bow", d: "M0-10 7 8 0 4-7 8Z" });
  return svg("svg", { class: "arc-picker", viewBox: "-50 -50 100 100", role: "group", "aria-label": label }, bow, sectors);
}
