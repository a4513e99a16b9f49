// One move of a missile: click where it should go, or set its turns and distance.

import { field, numberBox, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { between, distance, least, rounded } from "../map/geometry.js";
import { landmarkAt, landmarkList, landmarkPaths, landmarkSpots } from "./landmarks.js";

const turnName = (points) => (points ? `${points < 0 ? "Port" : "Starboard"} ${Math.abs(points)}` : "None");

export default function form({ ways, farthest, landmarks }, context) {
  let move = [0, 0, farthest];
  const [start] = ways[0].path;
  const change = (part) => (value) => ((move = move.with(part, value)), context.changed());
  const turns = ["at_start", "at_midpoint"].map((key) => [...new Set(ways.map((way) => way[key]))]);
  const lists = turns.map((all, part) => select(all.map((value) => ({ value, label: turnName(value) })), 0, change(part)));
  const length = numberBox(farthest, change(2), { min: 0, max: farthest, step: "any" });
  const towards = landmarkList(landmarks, (at) => goTo(at));

  /** The way, and the share of its full distance, that ends nearest to a point. */
  function nearest(at) {
    const tries = ways.map((way) => {
      const end = way.path.at(-1);
      const dot = (end[0] - start[0]) * (at[0] - start[0]) + (end[1] - start[1]) * (at[1] - start[1]);
      const share = Math.max(0, Math.min(1, dot / distance(start, end) ** 2 || 0));
      return { way, share, path: way.path.map((point) => between(start, point, share)) };
    });
    return least(tries, ({ way, path }) => distance(path.at(-1), at) + Math.abs(way.at_midpoint) / 1000);
  }

  function put(given) {
    move = given;
    lists.forEach((list, part) => (list.value = turns[part].indexOf(move[part])));
    length.value = rounded(move[2]);
  }

  function goTo(at) {
    const { way, share } = nearest(at);
    put([way.at_start, way.at_midpoint, share * farthest]);
    context.changed();
  }

  function draw(hovered) {
    const reach = ways.map(({ path }) => ({ points: [start, path.at(-1)], faint: true }));
    context.draw({
      paths: [...reach, ...landmarkPaths(landmarks, context.scene), ...(hovered ? [{ points: hovered.path }] : [])],
      spots: landmarkSpots(landmarks),
    });
  }

  context.listen({
    hover: (at, piece) => draw(at && nearest(landmarkAt(landmarks, at, piece)?.at ?? at)),
    click(at, piece) {
      const landmark = landmarkAt(landmarks, at, piece);
      towards.value = landmarks.indexOf(landmark) + 1;
      goTo(landmark?.at ?? at);
      return true;
    },
  });

  draw();
  const element = h("div", { class: "stack close" },
    h("p", { class: "muted small" }, "Click where it should go, or set its turns and distance."),
    h("div", { class: "ask-fields" },
      turns[0].length > 1 && field("Turn at the start", lists[0], "double"),
      turns[1].length > 1 && field("Turn at the midpoint", lists[1], "double"),
      field(`Distance, up to ${farthest}`, length, "double"),
      landmarks.length > 0 && field("Aim at", towards, "double")));
  return { element, answer: () => move, fill: (given) => ((towards.value = 0), put(given)) };
}
