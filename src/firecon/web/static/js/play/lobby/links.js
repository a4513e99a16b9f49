// The ways into a game: one address for this screen, or a secret link for each side.

import { copyBox } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { dialog, message } from "../../lib/messages.js";

const THIS_MACHINE = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

export const addressOf = (seats) => `#/play/${seats.map((seat) => seat.secret).join("+")}`;

export function showLinks({ name, sides, seats }, { shared }) {
  const link = (seat) =>
    h(
      "div",
      { class: "games-link" },
      copyBox(`${sides[seat.side]}'s link`, new URL(addressOf([seat]), location.href).href),
      h("a", { href: addressOf([seat]), class: "button" }, `Play ${sides[seat.side]} here`),
    );
  dialog(
    `Links for ${name}`,
    h(
      "p",
      "Send each player their own link, and no other. Whoever has a link sees that side's secrets and makes its moves.",
    ),
    advice(shared),
    seats.map(link),
    h(
      "p",
      { class: "small muted" },
      "The links work whenever firecon is running on this computer, at the same address.",
    ),
  );
}

function advice(shared) {
  if (!THIS_MACHINE.test(location.hostname)) return null;
  if (!shared) {
    return message("notice", [
      "Only this computer can open these links now. To let other devices in, stop firecon and start it again as ",
      h("code", { class: "games-command" }, "firecon serve --host 0.0.0.0"),
      ". The game will still be here.",
    ]);
  }
  return message("notice", [
    "These links say ",
    h("code", location.hostname),
    ", which on another device means that device. Put this computer's address in its place (its network settings show it, " +
      "such as 192.168.1.20), or the name that you gave to --allow-host.",
  ]);
}
