// The rule set in force (#/rules), one rule to read (#/rules/NAME), or a shared set (#/rules?set=CODE).

import { get, getOnce } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { message, toast } from "../lib/messages.js";
import { GAMES } from "../lib/words.js";
import { gameInForce, gameSwitcher, putInForce, rulesInForce } from "../parts/in-force.js";
import { Draft, faultBar } from "../rules/draft.js";
import { reading } from "../rules/reading.js";
import { ruleCard, strays } from "../rules/rule-card.js";
import { offer } from "../rules/sharing.js";
import { labelOf, relabel, shelf } from "../rules/shelf.js";
import { tablesCard } from "../rules/tables.js";
import { weaponsCard } from "../rules/weapons.js";

export default async function rulesPage({ parts: [name], query }) {
  if (query.has("set")) return offer(query.get("set"), adopt);
  const rules = await getOnce("rules");
  return name ? onePage(rules, name) : setPage(rules);
}

async function setPage(rules) {
  const body = h("div", await editor(rules, gameInForce()));
  async function show(game) {
    const made = await editor(rules, game);
    if (game === gameInForce()) fill(body, made);
  }
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "heading" }, h("h1", "Rules"), gameSwitcher(show)),
    h("p", { class: "muted" }, "What you switch on here is in force in the shipyard, the odds and the lab."),
    body,
  );
}

async function editor(rules, game) {
  const draft = new Draft(game);
  const offered = rules.filter((rule) => rule.game === game);
  const element = h(
    "div",
    faultBar(draft),
    h(
      "div",
      { class: "split rule-set" },
      h(
        "div",
        { class: "stack" },
        strays(draft, offered),
        h("h2", { class: "unseen" }, "House rules"),
        h("div", { class: "stack close" }, offered.map((rule) => ruleCard(draft, rule, gist(rule)))),
        rules.filter((rule) => rule.problem).map((rule) => message("notice", rule.problem)),
        tablesCard(draft),
        weaponsCard(draft),
      ),
      await shelf(draft),
    ),
  );
  await draft.load(rulesInForce(game));
  return element;
}

function gist({ name, text, author }) {
  const href = `#/rules/${encodeURIComponent(name)}`;
  return [
    h("a", { href, "aria-label": `Read ${name}` }, "Read"),
    h("p", text.split("\n\n")[0], author && h("span", { class: "muted" }, ` By ${author}.`)),
  ];
}

async function onePage(rules, name) {
  const text = await get(`rules/${encodeURIComponent(decodeURIComponent(name))}/text`);
  const rule = rules.find((each) => each.name === text.name);
  const draft = new Draft(rule.game);
  const about = h("p", { class: "muted" }, `Tick it to put it in force for ${GAMES[rule.game]}.`);
  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "heading" }, h("h1", rule.name), h("a", { href: "#/rules" }, "All rules")),
    h("div", faultBar(draft), h("div", { class: "split rule-set" }, reading(rule, text), ruleCard(draft, rule, about))),
  );
  await draft.load(rulesInForce(rule.game));
  return element;
}

function adopt({ name, game, set }) {
  const before = [rulesInForce(game), labelOf(game)];
  function take(ruleSet, label) {
    remember("game", game);
    putInForce(game, ruleSet);
    relabel(game, label);
    history.replaceState(null, "", "#/rules");
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
  take(set, { name: name.slice(0, 200) });
  toast("The shared set is in force.", button("Undo", () => take(...before)));
}
