// The games that are kept, and how each stands.

import { get, post, send } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h, refill } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { dialog, toast } from "../../lib/messages.js";
import { GAMES } from "../../lib/games.js";
import { when } from "../../lib/words.js";
import { sideTag } from "../sides.js";
import { addressOf, showLinks } from "./links.js";
import { MODES } from "./setup.js";

/** The element has refresh(). */
export async function gameList(site) {
  const list = h("ul", { class: "games-list" });
  const none = h("p", { class: "empty" }, "No games yet. Each is saved here after every move.");

  async function refresh() {
    const games = await get("games");
    none.hidden = games.length > 0;
    refill(list, games.map(entry));
  }

  function entry(game) {
    const { name, mode, seats, sides, over } = game;
    const byComputer = (side) => mode !== "referee" && !seats.some((seat) => seat.side === side);
    const player = (side, n) => [n > 0 && " v ", sideTag(n, side), byComputer(n) && " (computer)"];
    return h(
      "li",
      { class: "card stack close", "aria-label": name },
      h(
        "div",
        { class: "heading" },
        h("h3", name),
        h("span", { class: `badge ${over ? "" : "good"}` }, over ? "Over" : "In play"),
      ),
      h("p", sides.map(player)),
      h("p", game.standing),
      h("p", { class: "small muted" }, [GAMES[game.game], MODES[mode], when(game.changed)].join(" · ")),
      h(
        "div",
        { class: "row" },
        mode === "remote"
          ? button("Links", () => showLinks(game, site))
          : h("a", { class: "button", href: addressOf(seats) }, over ? "Look back" : "Resume"),
        button("Export", () => exportGame(game), { class: "quiet" }),
        button("Delete", () => deleteGame(game), { class: "quiet" }),
      ),
    );
  }

  function exportGame({ id, name }) {
    const warning =
      "The file holds every secret: each side's orders, hidden units and record sheets, and the dice to come. ";
    makeSure(
      `Export ${name}`,
      `${warning}Do not give it to a player while the game goes on.`,
      "Save the file",
      async () => download(name, "json", await (await send("GET", `games/${id}/file`)).blob()),
    );
  }

  function deleteGame({ id, name }) {
    makeSure(`Delete ${name}?`, "Its links will stop working. This cannot be undone.", "Delete the game", async () => {
      await send("DELETE", `games/${id}`);
      await refresh();
    });
  }

  async function importGame(file, mode) {
    const game = await post(`games/import?${new URLSearchParams({ name: file.name, mode })}`, file);
    await refresh();
    toast(`${game.name} is imported.`);
  }

  async function takeFile() {
    const [file] = picker.files;
    picker.value = "";
    if (!file) return;
    try {
      await importGame(file, importAs);
    } catch (fault) {
      if (fault.place?.[0] !== "mode") throw fault;
      const warning = `${fault.message} A referee's page shows every side's secrets.`;
      makeSure("Import it with a referee?", warning, "Import with a referee", () => importGame(file, "referee"));
    }
  }

  function chooseFile() {
    const way = ([mode, words]) => button(words, () => ((importAs = mode), box.close(), picker.click()));
    const box = dialog(
      "Import a game",
      h("p", "A saved game is taken up as a new one, with new links. How will it be played?"),
      h("div", { class: "row" }, Object.entries(MODES).map(way)),
    );
  }

  let importAs = "screen";
  const picker = h("input", { type: "file", accept: ".json", hidden: true, onchange: takeFile });
  const heading = h("div", { class: "heading" }, h("h2", "Your games"), button("Import a game", chooseFile), picker);
  await refresh();
  return Object.assign(h("section", { class: "stack close", "aria-label": "Your games" }, heading, none, list), {
    refresh,
  });
}

function makeSure(title, warning, label, work) {
  const box = dialog(
    title,
    h("p", warning),
    h(
      "div",
      button(label, () => work().finally(() => box.close()), { class: "primary" }),
    ),
  );
}
