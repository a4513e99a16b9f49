// The points of a path. The map adds them by clicks, and these controls by keyboard.

import { field, numberBox } from "../../lib/controls.js";
import { h, refill } from "../../lib/dom.js";
import { figure } from "../../lib/words.js";

/** `changed()` is called for what the player does here, but not for `set`. */
export function waypoints(changed) {
  let points = [];
  const onkeydown = (event) => {
    if (event.key !== "Enter" || boxes.every((box) => box.value === "")) return; // it then confirms
    event.preventDefault();
    addTyped();
  };
  const boxes = [0, 1].map(() => numberBox(undefined, () => (offerBack(), changed()), { step: "any", onkeydown }));
  const list = h("ol", { class: "naval-points", "aria-label": "Points" });
  const back = h("button", { type: "button", onclick: () => remove(get().length - 1) }, "Take back");

  const unfilled = () => boxes.find((box) => !Number.isFinite(box.valueAsNumber));
  /** A point that is typed counts before it is added, so that Confirm cannot lose it. */
  const get = () => (unfilled() ? points : [...points, boxes.map((box) => box.valueAsNumber)]);
  const offerBack = () => back.setAttribute("aria-disabled", !get().length);

  function addTyped() {
    if (unfilled()) return unfilled().focus();
    set(get());
    boxes[0].focus();
    changed();
  }

  function remove(number) {
    set(get().toSpliced(number, 1));
    changed();
  }

  function chip(point, number) {
    const place = point.map((each) => figure(each, 1)).join(", ");
    const attributes = { "aria-label": `Take out point ${number + 1}, at ${place}`, "data-focus": "point" };
    return h("li", h("button", { type: "button", onclick: () => remove(number), ...attributes }, `${place} ✕`));
  }

  function set(given) {
    points = given;
    for (const box of boxes) box.value = "";
    refill(list, points.map(chip));
    offerBack();
  }

  set([]);
  const add = h("button", { type: "button", onclick: addTyped }, "Add point");
  const typing = h("div", { class: "naval-typing" }, field("x", boxes[0]), field("y", boxes[1]), add, back);
  return { element: h("div", { class: "naval-group" }, list, typing), get, set };
}
