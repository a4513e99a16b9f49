// The user's designs, and the built-in ones to start from.

import { getOnce, inTurn } from "../lib/api.js";
import { button, textBox } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { offerUndo } from "../lib/undoing.js";
import { capital, when } from "../lib/words.js";
import { importDialog } from "../parts/importing.js";
import { gameInForce, gameSwitcher } from "../parts/in-force.js";
import { deleteItem, itemOf, listings } from "../parts/library.js";
import { unsavedItems } from "../parts/saving.js";
import { addressOf, saveAsNew } from "../shipyard/draft.js";

const NAMED_IN_DATA = ["ship", "fleet"];
const PAGES = { "rule set": "#/rules", scenario: "#/lab" }; // of what is not designed here

export default async function show() {
  let [library, builtIns, games] = await Promise.all([listings(), getOnce("built-ins"), getOnce("shipyard/games")]);
  let wanted = "";
  const [starts, lists] = [h("div", { class: "row" }), h("div", { class: "stack", tabindex: -1 })];
  const called = (kind) => (kind === "ship" ? games[gameInForce()].noun : kind);

  const reload = inTurn(async () => {
    library = await listings();
    draw();
  });

  function draw() {
    const { kinds } = games[gameInForce()];
    const fits = ({ game, kind, name, title = "", description = "" }) =>
      game === gameInForce() && kinds.includes(kind) && `${name} ${title} ${description}`.toLowerCase().includes(wanted);
    const start = (kind, n) => h("a", { href: `#/${kind}/new`, class: n ? "button" : "button primary" }, `New ${called(kind)}`);
    const own = library.filter(fits);
    const unsaved = unsavedItems().filter(({ item }) => !Object.hasOwn(PAGES, item.kind));
    const none = wanted ? "None of yours has that name." : "Nothing here yet. Start a new design, import one, or open a built-in and change it.";
    fill(starts, kinds.map(start), button("Import", () => importDialog(imported)));
    fill(
      lists,
      unsaved.length > 0 && h("section", { class: "card stack close" }, h("h2", "Not saved"), h("ul", { class: "designs" }, unsaved.map(unsavedLine))),
      h("section", { class: "card stack close" }, h("h2", "Your designs"), own.length ? h("ul", { class: "designs" }, own.map(line)) : h("p", { class: "empty" }, none)),
      ["fleet", "ship"].map((kind) => gallery(`Built-in ${called(kind)}s`, builtIns.filter((each) => each.kind === kind && fits(each)))),
    );
  }

  function line({ id, kind, name, changed }) {
    async function duplicate() {
      const { data, ...item } = await itemOf(id);
      const copy = `${name} (copy)`;
      saveAsNew({ ...item, name: copy, data: NAMED_IN_DATA.includes(kind) ? { ...data, name: copy } : data });
      await reload();
      lists.focus();
    }
    async function discard() {
      await deleteItem(id, reload);
      await reload();
      lists.focus();
    }
    const tool = (label, work) => button(label, work, { class: "quiet", "aria-label": `${label} ${name}` });
    return h(
      "li",
      h("div", h("a", { href: `#/${kind}/${id}` }, name || "Unnamed"), h("div", { class: "small muted" }, `${capital(called(kind))}, ${when(changed)}`)),
      h("div", { class: "inline" }, tool("Copy", duplicate), tool("Delete", discard)),
    );
  }

  function unsavedLine(saver) {
    const name = String(saver.item.data.name || saver.item.name);
    function discard() {
      saver.discard();
      offerUndo(`Discarded the changes to ${name}.`, () => saver.save().then(reload));
      draw();
      lists.focus();
    }
    return h(
      "li",
      h("div", h("a", { href: addressOf(saver) }, name), h("div", { class: "small muted" }, saver.refusal?.message)),
      h("div", { class: "inline" }, button("Discard", discard, { class: "quiet", "aria-label": `Discard ${name}` })),
    );
  }

  function imported([first, ...others]) {
    if (others.length) return reload();
    location.hash = PAGES[first.kind] ?? `#/${first.kind}/${first.id}`;
  }

  function search(text) {
    wanted = text.trim().toLowerCase();
    draw();
  }

  draw();
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "heading" }, h("h1", "Shipyard"), gameSwitcher(draw)),
    h("div", { class: "heading" }, starts, textBox("", search, { type: "search", placeholder: "Find a design", "aria-label": "Find a design" })),
    lists,
  );
}

function gallery(heading, builtIns) {
  const tile = ({ kind, name, title, description }) =>
    h("li", h("a", { href: `#/${kind}/built-in/${name}` }, h("strong", title), h("span", { class: "small muted" }, description)));
  return builtIns.length > 0 && h("section", { class: "stack close" }, h("h2", heading), h("ul", { class: "gallery" }, builtIns.map(tile)));
}
