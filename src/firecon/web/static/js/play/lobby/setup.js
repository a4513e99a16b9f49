// Starting a game: the scenario and its rules, who plays each side, and where they sit.

import { rulesChooser } from "../../lab/rules.js";
import { Refusal, getOnce, post } from "../../lib/api.js";
import { inOrder, loadingSelect } from "../../lib/choices.js";
import { button, field, switcher, tickBox } from "../../lib/controls.js";
import { fill, h, refill } from "../../lib/dom.js";
import { remember, remembered } from "../../lib/memory.js";
import { message } from "../../lib/messages.js";
import { counted } from "../../lib/words.js";
import { gameInForce } from "../../parts/in-force.js";
import { scenarioEditor } from "../../scenario/editor.js";
import { rulesOf } from "../../scenario/model.js";
import { keyOf, scenarioIn, shelf } from "../../scenario/shelf.js";
import { keepEdits, keptEdits } from "../../scenario/unsaved.js";
import { sideTag } from "../sides.js";

export const MODES = { screen: "At one screen", remote: "On separate devices", referee: "With a referee" };
const HINTS = {
  screen: "If two or more people play, a curtain hides each one's view from the next.",
  remote: "Each person gets a secret link. The game can wait days between moves.",
  referee:
    "For a game with miniatures. The referee sees everything, enters each person's moves, and can correct the table.",
};
const PLAYERS = { person: "A person", computer: "The computer" };
const LAST = "last scenario played";

/** `started(listing)` is told of the new game. */
export async function gameSetup(started) {
  const [choosing, about, players, rules, editing, seating, fault] = Array.from({ length: 7 }, () =>
    h("div", { class: "stack close" }),
  );
  const asked = { mode: "screen", typed_dice: false };
  const people = new Set([0]);
  let editor, chosenKey;

  async function open(item) {
    const scenario = await scenarioIn(item);
    const kept = keptEdits(scenario);
    function edited(data) {
      keepEdits(kept, Object.assign(scenario, { data }));
      drawSides(data);
      remember(LAST, scenario.draft);
      if (chosenKey === scenario.draft) return;
      chosenKey = scenario.draft;
      inOrder(async () => drawChoices(await shelf(["scenario"])));
    }
    const opened = await scenarioEditor(scenario.data, edited);
    const chooser = await rulesChooser("House rules", item.game, rulesOf(opened.data()), opened.setRules);
    chosenKey = keyOf(item);
    editor = opened;
    fill(editing, editor);
    fill(rules, chooser);
    fill(fault);
    drawSides(editor.data());
  }

  function drawChoices(options) {
    const chosen = options.find(({ value }) => keyOf(value) === chosenKey)?.value;
    refill(choosing, field("Scenario", loadingSelect(options, chosen, open, { "data-focus": "scenario" })));
  }

  function drawSides({ sides, notes }) {
    const row = ({ name, ships }, side) => {
      const choose = (player) => (player === "person" ? people.add(side) : people.delete(side));
      const units = counted(
        ships.reduce((sum, { count = 1 }) => sum + count, 0),
        "unit",
      );
      const who = switcher(`Who plays ${name}`, PLAYERS, people.has(side) ? "person" : "computer", choose);
      return h(
        "div",
        { class: "heading" },
        h("span", sideTag(side, name), " ", h("span", { class: "small muted" }, units)),
        who,
      );
    };
    fill(about, notes && h("p", { class: "muted" }, notes));
    refill(players, sides.map(row));
  }

  function setMode(mode) {
    Object.assign(asked, { mode, typed_dice: false });
    const dice = mode === "referee" && tickBox("The referee enters real dice", false, (on) => (asked.typed_dice = on));
    fill(seating, h("p", { class: "small muted" }, HINTS[mode]), dice);
  }

  /** Links and referees are for more than one person, so those ways seat a person at every side until told otherwise. */
  function chooseMode(mode) {
    const scenario = editor.data();
    if (mode !== "screen" && people.size === 1) scenario.sides.forEach((_, side) => people.add(side));
    drawSides(scenario);
    setMode(mode);
  }

  async function start() {
    const scenario = await inOrder(() => editor.data());
    const seated = [...people].filter((side) => side < scenario.sides.length);
    if (!seated.length) return fill(fault, message("problem", "Give at least one side to a person."));
    try {
      const game = await post("games", { scenario, people: seated, ...asked });
      remember(LAST, chosenKey);
      fill(fault);
      await started(game);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(fault, message("problem", error.message));
    }
  }

  const scenarios = await shelf(["scenario"]);
  const find = (key) => scenarios.find(({ value }) => keyOf(value) === key)?.value;
  const first = (await getOnce("play"))[gameInForce()]?.first_scenario;
  await open(find(remembered(LAST)) ?? find(first) ?? scenarios[0].value);
  drawChoices(scenarios);
  setMode(asked.mode);
  fault.setAttribute("role", "alert");
  return h(
    "section",
    { class: "card stack games-setup", "aria-label": "New game" },
    h("h2", "New game"),
    h("div", { class: "stack close" }, choosing, about),
    players,
    h("div", { class: "stack close" }, h("div", switcher("Where", MODES, asked.mode, chooseMode)), seating),
    fault,
    button("Start the game", start, { class: "primary" }),
    rules,
    h("details", h("summary", "Change the ships, captains, table or turns"), editing),
  );
}
