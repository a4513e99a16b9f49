// "Who is winning?": the lab plays the position out many times.

import { Refusal } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { dialog, message, notices } from "../lib/messages.js";
import { counted, percent } from "../lib/words.js";
import { sideClass, sideTag } from "./sides.js";

/** From the start of a `turn`, or with none from the present. */
export async function showForecast(seat, turn = null) {
  const answer = h("div", { class: "stack close", role: "status" }, "Playing it out…", h("progress"));
  dialog(turn ? `Who was winning as turn ${turn} began?` : "Who is winning?", answer);
  try {
    fill(answer, chances(await seat.ask("forecast", { turn })));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(answer, message("problem", error.message));
  }
}

function chances(found) {
  const { battles, sides, note, notices: doubts } = found;
  const untold = h("p", h("strong", "It cannot tell."), " Too much turns on what you have not seen.");
  return [
    sides.some((side) => side.can_tell) ? chanceTable(found) : untold,
    notices(doubts),
    h("p", { class: "small muted" }, `From ${counted(battles, "battle")}. `, note),
  ];
}

/** Where anything was guessed there is only a range, for no one figure in it is to be trusted. */
function chanceTable({ sides, draws, draws_interval, guessed }) {
  const row = (name, style, { win_rate: share, interval: [low, high], can_tell = true }) => {
    const bar = h("div", { class: `play-chance ${style}` });
    const [start, end] = guessed ? [low, high] : [0, share];
    Object.assign(bar.style, { marginLeft: percent(start), width: percent(end - start) });
    const range = can_tell ? `${percent(low, 0)} to ${percent(high, 0)}` : "cannot tell";
    const figures = [
      h("td", { class: "number" }, h("strong", guessed ? range : percent(share, 0))),
      !guessed && h("td", { class: "number muted" }, range),
    ];
    return h("tr", h("th", { scope: "row" }, name, can_tell && h("div", { class: "play-scale" }, bar)), figures);
  };
  const titles = guessed ? ["Wins"] : ["Wins", "95% sure"];
  const heads = h("tr", h("th", "Side"), titles.map((words) => h("th", { class: "number" }, words)));
  const rows = sides.map((side, n) => row(sideTag(n, side.name), sideClass(n), side));
  const drawn = row("A draw", "muted", { win_rate: draws, interval: draws_interval });
  return h("table", { class: "play-forecast" }, h("thead", heads), h("tbody", rows, drawn));
}
