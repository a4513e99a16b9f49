// The slider that goes back through the game, a turn at a time.

import { inTurn } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";

/** `show(pastTurn)` is told of each, and of null for the present. The element has update() and toPresent(). */
export function replaySlider(seat, show) {
  const slider = h("input", { type: "range", min: 1, "aria-label": "Replay", oninput: () => go(slider.valueAsNumber) });
  const words = h("span", { class: "play-moment small" });
  const present = () => seat.view.turn + 1;
  let turn = null;

  const load = inTurn(async () => {
    const wanted = turn;
    const past = wanted && (await seat.ask(`turns/${wanted}`));
    if (wanted === turn) show(past);
  });

  function go(to) {
    turn = to >= present() ? null : Math.max(to, 1);
    draw();
    load();
  }

  function draw() {
    Object.assign(slider, { max: present(), value: turn ?? present() });
    fill(words, turn ? `Start of turn ${turn}` : "Now");
    slider.setAttribute("aria-valuetext", words.textContent);
  }

  const step = (sign, name, by) =>
    h(
      "button",
      { type: "button", class: "quiet", "aria-label": name, onclick: () => go(slider.valueAsNumber + by) },
      sign,
    );
  const element = h(
    "div",
    { class: "play-replay" },
    step("◀", "A turn back", -1),
    slider,
    step("▶", "A turn on", 1),
    words,
  );
  return Object.assign(element, {
    update: () => (turn > seat.view.turn ? go(Infinity) : draw()), // an undo can take the turn away
    toPresent: () => go(Infinity),
  });
}
