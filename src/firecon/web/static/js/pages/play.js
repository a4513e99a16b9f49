// A game: #/play/<secret> for one seat, or #/play/<secret>+<secret>… for several people at one screen.

import { Refusal } from "../lib/api.js";
import { fill, focusOn, h } from "../lib/dom.js";
import { curtain, curtainChoice } from "../play/curtain.js";
import { Camera } from "../play/map/camera.js";
import { screenFor } from "../play/screen.js";
import { Seat } from "../play/seat.js";

export default async function play({ parts: [address = ""], signal }) {
  const secrets = address.split(/\+|%2B/i);
  if (!secrets.every((secret) => /^[\w-]+$/.test(secret))) {
    throw new Refusal(404, { message: "This link is not whole. Ask the host for it again." });
  }
  const seats = await Promise.all(secrets.map(Seat.open));
  const camera = new Camera(seats[0].briefing.setting);
  const choice = curtainChoice(secrets[0].slice(0, 6));
  const element = h("div", { class: "play" });
  let showing = null;

  /** The other seat at this screen that the game waits for. */
  const nextAfter = (seat) => seats.find((other) => other !== seat && other.briefing.side === seat.view.waiting_for);

  function clear() {
    showing?.abort();
    showing = new AbortController();
    return showing.signal;
  }

  async function sit(seat) {
    const until = clear();
    const handOver = () => nextAfter(seat) && (() => passTo(nextAfter(seat), seat));
    const extras = seats.length > 1 && choice.box("Curtain");
    const screen = await screenFor(seat, { camera, handOver, extras, signal: until });
    if (until.aborted) return;
    fill(element, screen);
    seat.addEventListener("view", () => handOver()?.(), { signal: until });
  }

  async function open(seat) {
    await seat.refresh();
    if (!signal.aborted) await sit(seat);
  }

  function passTo(next, last) {
    if (!choice.isOn()) return open(next);
    clear();
    fill(element, curtain(next, last, choice, open));
    document.title = `${next.name}'s move · firecon`;
    focusOn(element, "show");
  }

  signal.addEventListener("abort", () => showing?.abort());
  const first = seats.find((seat) => seat.view.question);
  if (!signal.aborted) await (first && seats.length > 1 ? passTo(first) : sit(first ?? seats[0]));
  return element;
}
