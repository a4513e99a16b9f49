// The Play section: starting a game, and the games that are kept.

import { getOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { addressOf, showLinks } from "../play/lobby/links.js";
import { gameList } from "../play/lobby/list.js";
import { gameSetup } from "../play/lobby/setup.js";

export default async function games() {
  const site = await getOnce("site");

  async function started(game) {
    if (game.mode !== "remote") return void (location.hash = addressOf(game.seats));
    await list.refresh();
    showLinks(game, site);
  }

  const [setup, list] = await Promise.all([gameSetup(started), gameList(site)]);
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "heading" },
      h("h1", "Play"),
      h("a", { href: "#/attack" }, "Resolve an attack, with no game set up"),
    ),
    h("div", { class: "split" }, setup, list),
  );
}
