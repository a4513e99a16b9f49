// The table itself: its ground, terrain and grid.

import { svg } from "../../lib/dom.js";
import { line, roundLength } from "./geometry.js";

const LEAST_SQUARE = 48; // pixels

export const gridSquare = (camera) => roundLength(LEAST_SQUARE / camera.scale);

export function patterns() {
  const pattern = (name, width, height, marks) =>
    svg(
      "pattern",
      { id: `map-${name}`, width, height, patternUnits: "userSpaceOnUse" },
      svg("rect", { class: `map-${name}-ground`, width, height }),
      svg("path", { class: `map-${name}`, d: marks }),
    );
  return svg(
    "defs",
    pattern("reeds", 16, 14, "M2 9H9M4 9 3 6M5.5 9V5M7 9 8 6"),
    pattern("floes", 9, 9, "M0 9 9 0"),
    pattern("sand", 6, 6, "M3 3h.1"),
  );
}

export function terrain(camera, { width, height, features }, changes) {
  const [right, top] = camera.project([width, height]);
  const edges = { y: top, width: right, height: -top };
  return [
    svg("clipPath", { id: "map-edges" }, svg("rect", edges)),
    svg("rect", { class: "map-ground", ...edges }),
    svg("g", { "clip-path": "url(#map-edges)" }, [...features, ...changes].map((each) => feature(camera, each))),
    svg("path", { class: "map-grid", d: grid(camera, width, height) }),
    svg("rect", { class: "map-edge", ...edges }),
  ];
}

export function feature({ project, scale }, { kind, outlines, width }) {
  const lines = outlines.map((outline) => line(outline.map(project)));
  if (kind === "goal") {
    const [cx, cy] = project(outlines[0][0]);
    return svg("circle", { class: "map-goal", cx, cy, r: (width * scale) / 2 });
  }
  if (width) return svg("path", { class: `map-${kind} map-strip`, "stroke-width": width * scale, d: lines.join("") });
  return svg("path", { class: `map-${kind}`, "fill-rule": "evenodd", d: lines.map((ring) => `${ring}Z`).join("") });
}

function grid(camera, width, height) {
  const square = gridSquare(camera);
  const steps = (length) => Array.from({ length: Math.ceil(length / square) - 1 }, (_, n) => (n + 1) * square);
  const lines = [...steps(width).map((x) => [[x, 0], [x, height]]), ...steps(height).map((y) => [[0, y], [width, y]])];
  return lines.map((ends) => line(ends.map(camera.project))).join("");
}
