// What is shown between two people at one screen.

import { tickBox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { remember, remembered } from "../lib/memory.js";
import { sideTag } from "./sides.js";

/** The choice is kept for each game, so that one open game does not give away the next. */
export function curtainChoice(game) {
  const name = `no curtain ${game}`;
  const isOn = () => !remembered(name);
  return { isOn, box: (label) => tickBox(label, isOn(), (on) => remember(name, !on)) };
}

/** `last` is the seat that has just moved, if one has, and `open(seat)` draws the curtain back. */
export function curtain(next, last, choice, open) {
  // The second click of a double click on Confirm can land here.
  const opener = (seat) => (event) => event.detail < 2 && open(seat);
  const onkeydown = (event) => event.repeat && event.preventDefault();
  return h(
    "div",
    { class: "play-curtain card stack", onkeydown },
    h("p", { class: "muted" }, `${next.briefing.name}, turn ${next.view.turn}`),
    h("h1", "Pass the screen to ", sideTag(next.briefing.side, next.name)),
    h("p", "Everyone else should look away."),
    h("button", { type: "button", class: "primary", onclick: opener(next) }, `Show ${next.name}'s view`),
    last && h("button", { type: "button", class: "quiet", onclick: opener(last) }, `Back to ${last.name}'s view`),
    choice.box("Draw this curtain between moves"),
  );
}
