// The rule set in force (#/rules), one rule to read (#/rules/NAME), or a shared set (#/rules?set=CODE).

import { get, getOnce } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { GAMES } from "../lib/games.js";
import { chooseGame, gameInForce, gameSwitcher, replaceInForce } from "../parts/in-force.js";
import { Draft, faultBar } from "../rules/draft.js";
import { reading } from "../rules/reading.js";
import { ruleCard, unknownRules } from "../rules/rule-card.js";
import { offer } from "../rules/sharing.js";
import { savedSets } from "../rules/saved-sets.js";
import { tablesCard } from "../rules/tables.js";
import { weaponsCard } from "../rules/weapons.js";

export default async function rulesPage({ parts: [name], query, signal }) {
  if (query.has("set")) return offer(query.get("set"), adopt);
  const rules = await getOnce("rules");
  return name ? onePage(rules, name, signal) : setPage(rules, signal);
}

async function setPage(rules, signal) {
  const body = h("div", await editor(rules, gameInForce(), signal));
  async function show(game) {
    const made = await editor(rules, game, signal);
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

async function editor(rules, game, signal) {
  const draft = new Draft(game, signal);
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
        unknownRules(draft, offered),
        h("h2", { class: "unseen" }, "House rules"),
        h("div", { class: "stack close" }, offered.map((rule) => ruleCard(draft, rule, summary(rule)))),
        rules.filter((rule) => rule.problem).map((rule) => message("notice", rule.problem)),
        tablesCard(draft),
        weaponsCard(draft),
      ),
      await savedSets(draft),
    ),
  );
  await draft.open();
  return element;
}

function summary({ name, text, author }) {
  const href = `#/rules/${encodeURIComponent(name)}`;
  return [
    h("a", { href, "aria-label": `Read ${name}` }, "Read"),
    h("p", text.split("\n\n")[0], author && h("span", { class: "muted" }, ` By ${author}.`)),
  ];
}

async function onePage(rules, name, signal) {
  const text = await get(`rules/${encodeURIComponent(decodeURIComponent(name))}/text`);
  const rule = rules.find((each) => each.name === text.name);
  const draft = new Draft(rule.game, signal);
  const about = h("p", { class: "muted" }, `Tick it to put it in force for ${GAMES[rule.game]}.`);
  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "heading" }, h("h1", rule.name), h("a", { href: "#/rules" }, "All rules")),
    h("div", faultBar(draft), h("div", { class: "split rule-set" }, reading(rule, text), ruleCard(draft, rule, about))),
  );
  await draft.open();
  return element;
}

function adopt({ name, game, set }) {
  chooseGame(game);
  replaceInForce(game, set, { name: name.slice(0, 200) }, "The shared set is in force.");
  location.replace("#/rules");
}
