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

function chances({ battles, draws, sides, note, notices: doubts }) {
  const row = (name, share, style, interval) => {
    const bar = h("div", { class: `play-chance ${style}` });
    bar.style.width = percent(share);
    const range = interval?.map((end) => percent(end, 0)).join(" to ");
    const figures = [
      h("td", { class: "number" }, h("strong", percent(share, 0))),
      h("td", { class: "number muted" }, range),
    ];
    return h("tr", h("th", { scope: "row" }, name, bar), figures);
  };
  const heads = h(
    "tr",
    h("th", "Side"),
    ["Wins", "95% sure"].map((words) => h("th", { class: "number" }, words)),
  );
  const rows = sides.map((side, n) => row(sideTag(n, side.name), side.win_rate, sideClass(n), side.interval));
  return [
    notices(doubts),
    h("table", { class: "play-forecast" }, h("thead", heads), h("tbody", rows, row("A draw", draws, "muted"))),
    h("p", { class: "small muted" }, `From ${counted(battles, "battle")}. `, note),
  ];
}
