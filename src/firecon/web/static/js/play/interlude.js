// What stands in the question's place: whose move it is, the result, or the turn that is being replayed.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { sideTag } from "./sides.js";

const card = (title, ...contents) => [h("h2", { tabindex: -1 }, title), contents];
const hint = (text) => h("p", { class: "small muted" }, text);

export function replaying(turn, { question }, toPresent) {
  const back = button(question ? "Back to your move" : "Back to the present", toPresent, { class: "primary" });
  return card(
    `Replay: turn ${turn}`,
    hint("The map shows the table as this turn began, and the log what then happened."),
    back,
  );
}

/** `handOver` is given if the side to move is at this screen. */
export function waiting({ briefing, view }, handOver) {
  const name = briefing.sides[view.waiting_for];
  const title = name ? ["Waiting for ", sideTag(view.waiting_for, name)] : "Waiting for dice";
  if (handOver) return card(title, button(`Hand over to ${name}`, handOver, { class: "primary" }));
  return card(
    title,
    hint("The game is saved, and this page keeps itself up to date. You can close it, and come back by the same link."),
  );
}

export function result(seat) {
  const { briefing, view } = seat;
  const save = async () => download(briefing.name, "json", await seat.file());
  return card(
    view.standing,
    h("p", view.log.at(-1)?.text),
    hint("The slider under the map replays the game."),
    button("Save the game's file", save, { class: "primary" }),
  );
}
