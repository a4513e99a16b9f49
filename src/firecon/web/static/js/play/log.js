// The log: every line that this side may read, with its dice, and what is new since its last move.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { withDice } from "../parts/dice.js";

/** The element has show(), and show(pastTurn) for a replay. */
export function logPanel(seat) {
  const lines = h("div", { class: "play-lines", tabindex: 0, role: "log", "aria-live": "off", "aria-label": "Log" });
  const unread = h("button", { type: "button", class: "badge warn", title: "Go to the first", onclick: toUnread });
  let earliest = Infinity; // of the earlier turns that were asked for
  let earlier = [];
  let drawn;

  async function goBack() {
    const turn = Math.min(earliest, seat.view.turn - 1) - 1;
    earlier = [...(await seat.ask(`turns/${turn}`)).log, ...earlier];
    earliest = turn;
    draw([...earlier, ...seat.view.log], turn > 1);
    lines.focus({ preventScroll: true });
    lines.scrollTop = 0;
  }

  function draw(log, hasMore, read = seat.read) {
    const turns = [...new Set(log.map((line) => line.turn))].map((turn) => {
      const isNew = (n) => turn > read.turn || (turn === read.turn && n >= read.lines);
      const items = log.filter((line) => line.turn === turn).map((line, n) => item(line, isNew(n)));
      return [h("h3", `Turn ${turn}`), h("ol", items)];
    });
    const more = hasMore && button("Show an earlier turn", goBack, { class: "quiet small" });
    fill(lines, more, turns.length ? turns : h("p", { class: "muted" }, "Nothing has happened yet."));
    const fresh = lines.querySelectorAll(".is-new").length;
    fill(unread, fresh > 0 && `${fresh} new`);
  }

  function toUnread() {
    lines.scrollTop = lines.querySelector(".is-new").offsetTop - lines.querySelector("h3").offsetHeight;
  }

  function show(past) {
    const { log, turn } = seat.view;
    const key = JSON.stringify(past?.log ?? [log, seat.read]);
    if (key === drawn) return;
    [drawn, earlier, earliest] = [key, [], Infinity];
    if (past) draw(past.log, false, { turn: Infinity });
    else draw(log, turn > 2);
    requestAnimationFrame(() => (lines.scrollTop = past ? 0 : lines.scrollHeight));
  }

  function enlarge({ currentTarget }) {
    currentTarget.setAttribute("aria-expanded", element.classList.toggle("is-tall"));
  }

  const taller = h(
    "button",
    { type: "button", class: "quiet small", "aria-expanded": false, onclick: enlarge },
    "Taller",
  );
  const element = h(
    "section",
    { class: "play-log" },
    h("div", { class: "play-log-head" }, h("h2", "Log"), unread, taller),
    lines,
  );
  return Object.assign(element, { show });
}

function item({ text, rule }, isNew) {
  const mark = isNew && h("span", { class: "unseen" }, "New: ");
  return h("li", { class: isNew && "is-new" }, h("span", mark, withDice(text)), h("small", rule));
}
