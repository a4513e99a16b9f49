// A cruise missile's route. Its last point is where it explodes.

import { field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { inPlay } from "../map/symbols.js";
import { landmarkList } from "./landmarks.js";
import { waypoints } from "./waypoints.js";

export default function form({ piece, keep_out }, context) {
  const points = waypoints(changed);
  const { pieces } = context.scene;
  const { side } = pieces.find(({ id }) => id === piece);
  const enemies = pieces.filter((each) => each.side !== side && inPlay(each));
  const targets = landmarkList(enemies, (at) => (points.set([...points.get().slice(0, -1), at]), changed()));

  function draw() {
    const last = points.get().length - 1;
    const spots = points.get().map((at, number) => ({ at, chosen: number === last }));
    context.draw({ zones: keep_out, spots });
  }

  function changed() {
    draw();
    context.changed();
  }

  context.listen({
    click(at, clicked) {
      points.set([...points.get(), enemies.find(({ id }) => id === clicked)?.at ?? at]);
      targets.value = 0;
      changed();
      return true;
    },
  });
  draw();
  const element = h("div", { class: "stack close naval-form" },
    h("p", { class: "muted small" }, "Click the map for each point, or type it. It explodes at the last."),
    enemies.length > 0 && field("Aim at", targets),
    points.element);
  return { element, answer: points.get, fill: (route) => (points.set(route), draw()), passes: ["Keep it", "Keep all"] };
}
