// The Play section: starting a game, and the games that are kept. A guest is only told how to join one.

import { getOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { addressOf, showLinks } from "../table/games/links.js";
import { gameList } from "../table/games/list.js";
import { gameSetup } from "../table/games/setup.js";

export default async function games() {
  const site = await getOnce("site");
  if (!site.host) return welcome();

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

function welcome() {
  return h(
    "div",
    { class: "card stack games-welcome" },
    h("h1", "Welcome to firecon"),
    h(
      "p",
      "This is somebody's table for Full Thrust and Ogre naval. To join a game, open the link that your host sent you.",
    ),
    h(
      "p",
      { class: "muted" },
      "If you are the host, open the link that ",
      h("code", "firecon serve"),
      " printed. It ends in your key.",
    ),
  );
}
