// Putting a marker on the table, by a click or by its coordinates.

import { field, numberBox, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { between, distance, rounded } from "../map/geometry.js";
import { landmarkAt, landmarkList, landmarkPaths, landmarkSpots } from "./landmarks.js";

export default function form({ options, landmarks, may_pass }, context) {
  let chosen = 0;
  let point = [undefined, undefined];
  const choices = options.map(({ name, group }, value) => ({ value, label: capital(name), group }));
  const list = select(choices, chosen, (number) => set(number, options[number].spot ?? point));
  const boxes = [0, 1].map((axis) =>
    numberBox(undefined, (number) => ((point = point.with(axis, number)), draw(), context.changed()), { step: "any" }));
  const towards = landmarkList(landmarks, (at) => goTo(at));

  const isPlaced = () => point.every((number) => number !== undefined);
  const freeOption = () => (options[chosen].spot ? options.findIndex(({ spot }) => !spot) : chosen);

  function put(number, at) {
    [chosen, point] = [number, at];
    list.value = number;
    boxes.forEach((box, axis) => {
      box.value = at[axis] === undefined ? "" : rounded(at[axis]);
      box.disabled = Boolean(options[number].spot);
    });
    draw();
  }

  function set(number, at) {
    put(number, at);
    context.changed();
  }

  /** A point beyond the zone means as far that way as it can go. */
  function within(at) {
    const [zone] = options[freeOption()]?.zones ?? [];
    return zone && distance(zone.at, at) > zone.radius ? between(zone.at, at, zone.radius / distance(zone.at, at)) : at;
  }

  const goTo = (at) => freeOption() >= 0 && set(freeOption(), within(at));

  function draw(hovered) {
    context.draw({
      zones: options[freeOption()]?.zones,
      paths: landmarkPaths(landmarks, context.scene),
      spots: [...landmarkSpots(landmarks), hovered, isPlaced() && { at: point, chosen: true }].filter(Boolean),
    });
  }

  const optionAt = (piece) => options.findIndex((option) => piece && option.piece === piece);

  context.listen({
    hover(at, piece) {
      if (!at) return draw();
      const [option, landmark] = [options[optionAt(piece)], landmarkAt(landmarks, at, piece)];
      draw({ at: option?.spot ?? within(landmark?.at ?? at), label: (option ?? landmark)?.name });
    },
    click(at, piece) {
      const [number, landmark] = [optionAt(piece), landmarkAt(landmarks, at, piece)];
      towards.value = landmark && number < 0 ? landmarks.indexOf(landmark) + 1 : 0;
      if (number >= 0) set(number, options[number].spot ?? at);
      else goTo(landmark?.at ?? at);
      return true;
    },
  });

  draw();
  const element = h("div", { class: "stack close" },
    h("p", { class: "muted small" }, "Click the map, or type a position."),
    h("div", { class: "ask-fields" },
      field("Choice", list, "whole"),
      landmarks.length > 0 && field("Aim at", towards, "double"),
      field("x", boxes[0]),
      field("y", boxes[1])));
  return {
    element,
    answer: () => (may_pass && point.every((number) => number === undefined) ? null : [chosen, ...point]),
    fill(answer) {
      towards.value = 0;
      if (answer) put(answer[0], answer.slice(1));
      else put(Math.max(0, freeOption()), [undefined, undefined]);
    },
  };
}
