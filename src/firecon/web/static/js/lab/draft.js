// The form's contents, which each tab remembers, and the question that they ask.

import { Refusal, get, getOnce } from "../lib/api.js";
import { rememberInTab, rememberedInTab } from "../lib/memory.js";
import { gameInForce, rulesInForce } from "../parts/in-force.js";
import { itemOf } from "../parts/library.js";
import { berthsOf, newScenario, withRules } from "../scenario/model.js";
import { nameOrCopy } from "../scenario/shelf.js";
import { keptEdits } from "../scenario/unsaved.js";
import { newPricing } from "./price-form.js";
import { readValue, readValues, writeValue, writeValues } from "./values.js";
import { asRows, asTable } from "./varying.js";

export const KINDS = {
  playtest: { title: "Who wins?", about: "Fight a scenario many times." },
  compare: { title: "What does a rule change?", about: "Compare two rule sets." },
  balance: { title: "Which value is fair?", about: "Vary an option, or a ship." },
  price: { title: "What should this cost?", about: "Price a ship, or a change to one." },
};

let latest; // a form that has been left may still be loading a choice, and must not overwrite the next

export const keep = (draft) => draft === latest && rememberInTab("lab draft", draft);

/** The remembered one, changed as the address asks. */
export const draftFor = async (query) => (latest = await asAsked(query));

async function asAsked(query) {
  const draft = rememberedInTab("lab draft") ?? (await firstDraft());
  keptEdits(draft.scenario); // before the address replaces it
  const item = (key) => itemOf(query.get(key));
  if (query.has("fleet")) return { ...draft, ...withFleet(await item("fleet")) };
  if (query.has("price")) {
    const ship = await item("price");
    return { ...draft, kind: "price", price: newPricing(ship.game, await nameOrCopy(ship)) };
  }
  return query.has("like")
    ? { ...draft, ...(await like(await get(`jobs/${encodeURIComponent(query.get("like"))}`))) }
    : draft;
}

const about = (data) => ({
  kind: "playtest",
  scenario: { data, draft: null },
  aside: undefined,
  against: { rules: [] },
  aim: "even",
  vary: [{ text: "" }],
});

/** Something that is ready to run, under its own rules and those in force. */
async function firstDraft() {
  const game = gameInForce();
  const first = (await getOnce("lab")).games[game].first_scenario;
  const [scenario, rules] = [first ? await getOnce(`built-ins/${first}`) : newScenario(game, {}), rulesInForce(game)];
  const both = new Set([scenario, rules].flatMap((each) => each.rules ?? []));
  return {
    ...about(withRules(scenario, { ...rules, rules: [...both], options: { ...scenario.options, ...rules.options } })),
    price: newPricing(game),
    effort: { seed: 1, checks: false }, // the run settings, under the key that browsers have stored
  };
}

function withFleet({ game, name, data }) {
  const scenario = newScenario(game, rulesInForce(game));
  scenario.sides[0] = { name, ships: berthsOf(data) };
  return about(scenario);
}

async function like({ game, question }) {
  const given = Object.fromEntries(Object.entries(question).filter(([, value]) => value !== null));
  const { kind, battles, precision, seed, checks, scenario, rules, against, vary } = given;
  const effort = { battles, precision, seed, checks };
  if (kind === "price") {
    const { ship, add, change, ships } = given;
    return { kind, effort, price: { game, ship, rules, add, change: asRows(change, writeValue), against, ships } };
  }
  const data = { ...(typeof scenario === "string" ? await getOnce(`built-ins/${scenario}`) : scenario), game };
  return {
    ...about(rules ? withRules(data, rules) : data),
    ...(against && { against, aim: "match" }),
    ...(vary && { vary: asRows(vary, writeValues) }),
    kind,
    effort,
  };
}

export function questionOf({ kind, effort, scenario, against, aim, vary, price }) {
  const need = (met, message) => {
    if (!met) throw new Refusal(422, { message });
  };
  if (kind === "price") {
    const { game, aside, change, ...rest } = price;
    need(price.ship, "Choose a ship to price.");
    return { kind, ...effort, ...rest, change: asTable(change, readValue) };
  }
  need(
    scenario.data.sides.every((side) => side.ships.length),
    "Every side needs a fleet or a ship.",
  );
  const asked = { kind, ...effort, scenario: scenario.data };
  if (kind !== "balance") return kind === "compare" ? { ...asked, against } : asked;
  need(
    vary.some(({ key, text }) => key || text.trim()),
    "Choose what to vary.",
  );
  return { ...asked, vary: asTable(vary, readValues), against: aim === "match" ? against : null };
}
