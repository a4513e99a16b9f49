// What is shown between two people at one screen.

import { button, tickBox } from "../lib/controls.js";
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
  return h(
    "div",
    { class: "play-curtain card stack" },
    h("p", { class: "muted" }, `${next.briefing.name}, turn ${next.view.turn}`),
    h("h1", "Pass the screen to ", sideTag(next.briefing.side, next.name)),
    h("p", "Everyone else should look away."),
    button(`Show ${next.name}'s view`, () => open(next), { class: "primary", "data-focus": "show" }),
    last && button(`Back to ${last.name}'s view`, () => open(last), { class: "quiet" }),
    choice.box("Draw this curtain between moves"),
  );
}
