// The buttons on the map, and the keys that do the same.

import { h, svg } from "../../lib/dom.js";

const TOOLS = {
  zoomIn: { name: "Zoom in", keys: "+=", d: "M8 2V14M2 8H14" },
  zoomOut: { name: "Zoom out", keys: "-", d: "M2 8H14" },
  fitTable: { name: "Fit the table", keys: "0", d: "M1 6V2H5M11 2H15V6M15 10V14H11M5 14H1V10" },
  fitPieces: { name: "Fit the pieces", keys: "f", d: "M8 1V5M8 11V15M1 8H5M11 8H15M3 8A5 5 0 0 0 13 8 5 5 0 0 0 3 8" },
  measure: { name: "Measure", keys: "m", d: "M1 11 11 1 15 5 5 15ZM4 8 6 10M6.5 5.5 8 7M9 3 11 5" },
  showKey: { name: "Key to the map", keys: "?", d: "M4.5 5.5A3.5 3.5 0 1 1 8 9V11M8 13V15" },
};

/** `acts` has a function for each tool. */
export function mapTools(acts) {
  const [buttons, keys] = [{}, {}];
  for (const [tool, { name, keys: shortcuts, d }] of Object.entries(TOOLS)) {
    const title = `${name} (${shortcuts[0].toUpperCase()})`;
    const picture = svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d }));
    buttons[tool] = h("button", { type: "button", "aria-label": name, title, onclick: acts[tool] }, picture);
    for (const key of shortcuts) keys[key] = acts[tool];
  }
  return { tools: h("div", { class: "map-tools" }, Object.values(buttons)), buttons, keys };
}
