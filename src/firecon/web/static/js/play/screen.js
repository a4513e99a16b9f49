// All that one seat sees of a game, put together.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { capital } from "../lib/words.js";
import { showForecast } from "./forecast.js";
import { inspector } from "./inspector.js";
import { replaying, result, waiting } from "./interlude.js";
import { logPanel } from "./log.js";
import { tableMap } from "./map/map.js";
import { keepFresh } from "./polling.js";
import { questionPanel } from "./question.js";
import { replaySlider } from "./replay.js";
import { roster } from "./roster.js";
import { isUnreached } from "./seat.js";
import { sideTag } from "./sides.js";
import { undoing } from "./undo.js";

/** `handOver()` gives a function that passes the screen on, if the side to move shares it. `extras` go in the heading. */
export async function screenFor(seat, { camera, handOver, extras, signal }) {
  const { briefing } = seat;
  const listeners = []; // the last has the map's clicks
  let past = null; // the turn that is being replayed
  let [shownScene, shownInterlude] = [];

  const listener = () => (past ? undefined : listeners.at(-1));
  const pointing = {
    use: (at, piece) => listener()?.click?.(at, piece) === true,
    hover: (at, piece) => listener()?.hover?.(at, piece),
    select: (piece, asTarget) => (asTarget ? selected.aimAt(piece) : selected.focus(piece)),
  };
  const map = tableMap(briefing, camera, pointing, signal);
  const mapAccess = {
    draw: map.draw,
    focus(piece, target) {
      selected.focus(piece, target);
      const at = seat.view.scene.pieces.find(({ id }) => id === piece)?.at;
      if (at) map.bringIntoView(at);
    },
    listen(handlers, add = "unshift") {
      listeners[add](handlers);
      return () => listeners.includes(handlers) && listeners.splice(listeners.indexOf(handlers), 1);
    },
  };
  const referee = briefing.side === null && (await refereeFor(seat, mapAccess));
  const pieces = roster(briefing, ({ id, at }) => {
    selected.focus(id).then(() => selected.element.scrollIntoView({ block: "nearest" }));
    map.bringIntoView(at);
  });
  const extra = (piece, sheet) => referee && referee.panelFor(piece, sheet);
  const selected = inspector(seat, map, { extra, changed: pieces.mark });
  const details = h("div", { class: "play-details" }, selected.element, pieces);
  const question = questionPanel(seat, mapAccess, signal);
  const [log, undo] = [logPanel(seat), undoing(seat)];
  const replay = replaySlider(seat, (turn) => ((past = turn), show()));
  const status = h("p", { class: "play-status", role: "status" });
  const contact = h("div", { class: "play-notice", role: "status" });
  const interlude = h("section", { class: "play-interlude stack close" });

  function show() {
    const { view } = seat;
    const scene = past?.scene ?? view.scene;
    if (shownScene !== (shownScene = JSON.stringify([scene, past?.turn]))) {
      map.show(scene, past?.turn ?? view.turn);
      pieces.show(scene);
    }
    selected.show(scene, past?.turn, view.last_move);
    element.classList.toggle("is-replaying", Boolean(past));
    forecast.hidden = view.over && !past;
    fill(status, statusOf(seat));
    replay.update();
    log.show(past);
    undo.show();
    showInterlude();
    question.show();
    // The site sets the title too, once the page is shown.
    setTimeout(() => signal.aborted || (document.title = `${headline(seat)} · ${briefing.name} · firecon`));
  }

  function showInterlude() {
    const { view } = seat;
    const hadFocus = question.element.contains(document.activeElement);
    interlude.hidden = !past && Boolean(view.question);
    question.element.hidden = !interlude.hidden;
    if (shownInterlude === (shownInterlude = JSON.stringify([past?.turn, view.standing, interlude.hidden]))) return;
    if (past) fill(interlude, replaying(past.turn, view, replay.toPresent));
    else fill(interlude, !view.question && (view.over ? result(seat) : waiting(seat, handOver())));
    if (hadFocus) interlude.firstChild?.focus({ preventScroll: true });
  }

  function showContact() {
    const { fault } = seat;
    const lost = "The game cannot be reached. Nothing is lost, and this page keeps trying.";
    fill(contact, fault && (isUnreached(fault) ? message("notice", lost) : message("problem", fault.message)));
  }

  const forecast = button("Who is winning?", () => showForecast(seat, past?.turn));
  const element = h(
    "div",
    { class: "play-screen" },
    h(
      "header",
      { class: "play-head" },
      h("h1", briefing.name),
      status,
      h("div", { class: "row" }, extras, undo.control, forecast),
    ),
    h(
      "div",
      { class: "play-front" },
      map.element,
      h(
        "div",
        { class: "play-side" },
        h("div", { class: "play-controls" }, contact, undo.notice, question.element, interlude),
        details,
      ),
    ),
    replay,
    log,
  );
  seat.addEventListener("view", show, { signal });
  seat.addEventListener("contact", showContact, { signal });
  keepFresh(seat, signal);
  show();
  return element;
}

async function refereeFor(seat, mapAccess) {
  const { corrector } = await import("./referee/correcting.js");
  return corrector({
    briefing: seat.briefing,
    view: () => seat.view,
    ask: seat.ask,
    send: (...request) => seat.correct(...request),
    listen: (handlers) => mapAccess.listen(handlers, "push"),
    draw: (marks) => mapAccess.draw("referee", marks),
  });
}

function headline({ briefing, view }) {
  if (view.over) return "Game over";
  if (view.undo?.awaited.includes(briefing.side)) return "Undo asked";
  return view.question ? "Your move" : `Waiting for ${briefing.sides[view.waiting_for] ?? "dice"}`;
}

function statusOf(seat) {
  const { briefing, view } = seat;
  const side = briefing.side ?? view.waiting_for;
  return [
    briefing.side === null && h("span", { class: "badge" }, "Referee"),
    side !== null && sideTag(side, briefing.sides[side]),
    h("span", `Turn ${view.turn} of ${briefing.turns}`),
    h("strong", view.step ? capital(view.step.replaceAll("-", " ")) : headline(seat)),
  ];
}
