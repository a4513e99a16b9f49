// Setting up a scenario of either game, with each side's points as they change.

import { Refusal, getOnce, inTurn, post } from "../lib/api.js";
import { button, field, numberBox, textBox } from "../lib/controls.js";
import { fill, focusOn, h } from "../lib/dom.js";
import { message, notices, problems } from "../lib/messages.js";
import { GAMES } from "../lib/games.js";
import { capital, listed } from "../lib/words.js";
import { newSide, opened, rulesOf, withRules, written } from "./model.js";
import { shelf } from "./shelf.js";
import { sideEditor } from "./side.js";

const SHOWN = ["version", "game", "name", "notes", "turns", "table", "sides", "captains"];
const KEPT = { map: "map", victory: "victory terms", positions: "starting positions", first: "first move" };

/**
 * `data` has the keys of a scenario's file, with its `game`, and `change` is told them after each edit.
 * `inLab` offers to leave a side's captain to the lab.
 * The element has `data()`, `setRules(ruleSet)` and `rename(name)`.
 */
export async function scenarioEditor(data, change, { inLab = false } = {}) {
  const [scenario, { games }, choices] = await Promise.all([
    opened(data),
    getOnce("lab"),
    shelf(["fleet", "ship"], data.game),
  ]);
  const allowed = games[data.game];
  const captains = allowed.captains.map((name) => ({ value: name, label: capital(name) }));
  if (inLab) captains.unshift({ value: undefined, label: "Best for this side" });
  const sides = h("div", { class: "stack" });
  const findings = h("div", { class: "stack close", role: "status" });
  let editors = [];
  let rulesOn;

  const check = inTurn(async () => {
    const { setup, messages } = await checked(written(scenario));
    editors.forEach((editor, n) =>
      editor.showPoints(scenario.sides[n].ships.length ? setup?.sides[n]?.points : undefined),
    );
    fill(findings, messages);
    rulesOn = setup?.rules;
  });

  function changed() {
    change(written(scenario));
    check();
  }

  function setSides(all) {
    scenario.sides = all;
    draw();
    changed();
    focusOn(sides, `side ${all.length}`);
  }

  function draw() {
    const all = scenario.sides;
    const tools = { captains, choices, placed: Boolean(data.map), changed };
    const remove = (side) =>
      button("Remove side", () => setSides(all.filter((other) => other !== side)), { class: "quiet" });
    editors = all.map((side, n) => sideEditor(side, n + 1, { ...tools, remove: all.length > 2 && remove(side) }));
    fill(
      sides,
      editors,
      all.length < allowed.most_sides &&
        h(
          "div",
          button("Add a side", () => setSides([...all, newSide(all)])),
        ),
    );
  }

  const set = (key, value) => changed((scenario.keys[key] = value));
  const nameBox = textBox(data.name, (name) => set("name", name || undefined));
  const table = Array.isArray(data.table) ? [...data.table] : [...allowed.table];
  const edge = (axis) =>
    numberBox(table[axis], (length) => set("table", Object.assign(table, { [axis]: length ?? allowed.table[axis] })), {
      placeholder: allowed.table[axis],
      step: "any",
    });
  const element = h(
    "div",
    { class: "stack" },
    h("p", { class: "small muted" }, h("span", { class: "badge" }, GAMES[data.game]), " ", about(data)),
    h(
      "div",
      { class: "scenario-keys" },
      field("Scenario name", nameBox),
      field(
        "Turns",
        numberBox(data.turns ?? allowed.turns, (turns) => set("turns", turns), { min: 1, placeholder: allowed.turns }),
      ),
      field("Table width", edge(0)),
      field("Table depth", edge(1)),
    ),
    sides,
    findings,
  );
  element.data = () => written(scenario);
  element.setRules = (ruleSet) => changed((scenario.keys = withRules(scenario.keys, ruleSet)));
  element.rename = (name) => set("name", (nameBox.value = name));
  draw();
  await check();
  // The server spells out a list such as "all".
  if (rulesOn) scenario.keys = withRules(scenario.keys, { ...rulesOf(scenario.keys), rules: rulesOn });
  return element;
}

function about(data) {
  const others = Object.keys(data).filter((key) => !SHOWN.includes(key) && !(key in rulesOf(data)));
  const kept = others.map((key) => KEPT[key] ?? `${key.replaceAll("_", " ")} setting`);
  return [data.notes, kept.length && `It keeps its ${listed(kept)}.`].filter(Boolean).join(" ");
}

/** An empty side borrows another's ships, so that the rest can be priced meanwhile. */
async function checked(data) {
  const empty = data.sides.filter((side) => !side.ships.length).map((side) => side.name);
  const wanted = empty.length ? message("notice", `Add a fleet or ship to ${listed(empty)}.`) : null;
  const lender = data.sides.find((side) => side.ships.length);
  if (!lender) return { messages: wanted };
  const sides = data.sides.map((side) => (side.ships.length ? side : { ...side, ships: lender.ships }));
  try {
    const setup = await post("scenario", { scenario: { ...data, sides } });
    return { setup, messages: [wanted, problems(setup.problems), notices(setup.notices)] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { messages: wanted ?? message("problem", error.message) };
  }
}
