// The key to the map's symbols and terrain.

import { h, svg } from "../../lib/dom.js";
import { dialog } from "../../lib/messages.js";
import { capital } from "../../lib/words.js";
import { icon } from "./symbols.js";
import { feature } from "./terrain.js";

const STATES = { left: "Left the table", destroyed: "Wreck" };
const LINES = {
  "map-course": "Its next move, with no order",
  "map-plan": "Written order",
  "map-pursuit": "Tracks or attacks",
};
const SWATCH = [
  [-14, -10],
  [14, -10],
  [14, 10],
  [-14, 10],
];
const HELP = [
  "Drag to pan, and use the wheel or pinch to zoom. Click a piece for its sheet, and Shift-click another as its target.",
  "With the keyboard on the map: the arrows pan, + and − zoom, 0 fits the table, F fits the pieces, M measures, " +
    "and Space clicks at the cross. Enter confirms your answer.",
];

export function showKey({ setting, sides }, scene) {
  const piece = (keys, words) => h("li", icon({ side: 0, shape: "ship", state: "afloat", ...keys }, setting), words);
  const sample = (drawn, words) =>
    h("li", svg("svg", { class: "map-icon side-0", viewBox: "-16 -16 32 32" }, drawn), words);
  const kinds = new Map([...setting.features, ...scene.features].map((each) => [each.kind, each]));
  const swatch = ({ kind, width }) =>
    feature(
      { project: (spot) => spot, scale: 1 },
      {
        kind,
        width: width && 20,
        outlines: [
          width
            ? [
                [0, 0],
                [0, 0],
              ]
            : SWATCH,
        ],
      },
    );
  dialog(
    "Key to the map",
    h(
      "ul",
      { class: "map-key" },
      sides.map((name, side) => piece({ side }, name)),
      setting.key.map(({ words, shape, state }) => piece({ shape, state }, words)),
      Object.entries(STATES).map(([state, words]) => piece({ state }, words)),
      scene.pieces.some((each) => each.objective) && piece({ objective: true }, "Objective"),
      Object.entries(LINES).map(([style, words]) => sample(svg("path", { class: style, d: "M-15 0H15" }), words)),
      [...kinds.values()].map((each) => sample(swatch(each), capital(each.kind.replace("-", " ")))),
    ),
    HELP.map((text) => h("p", { class: "small muted" }, text)),
  );
}
