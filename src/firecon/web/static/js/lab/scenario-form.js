// The form for the questions that are about a scenario.

import { Refusal, inTurn, post } from "../lib/api.js";
import { switcher } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { scenarioChooser } from "../scenario/chooser.js";
import { rulesOf } from "../scenario/model.js";
import { card, hint } from "./card.js";
import { rulesChooser } from "./rules.js";
import { valuesAround } from "./values.js";
import { keyRows } from "./varying.js";

const AIMS = { even: "An even fight", match: "Match other rules" };
const VARY = { key: "What to vary", text: "Values to try", more: "Vary a second thing" };

/** It keeps `draft` up to date. The element has `showKind()`, for when the kind of question changes. */
export async function scenarioForm(draft, changed) {
  const [rules, against] = [h("div"), h("div")];
  let { game } = draft.scenario.data;
  const varied = keyRows(draft.vary, { labels: VARY, least: 1, most: 2, suggest: valuesAround, changed });
  const comparing = hint(
    "Both are fought with the same dice. To try two values of an option, copy the rules, and change it in one.",
  );
  const aim = h(
    "div",
    { class: "row" },
    h("strong", "Aim:"),
    switcher("Aim", AIMS, draft.aim, (chosen) => changed((draft.aim = chosen), element.showKind())),
  );
  const varying = card("Values", varied, hint("Write a range such as 3..6 or 0..1:0.25, or a list such as 3, 4, 6."));

  const offer = inTurn(async () => {
    if (draft.kind !== "balance") return;
    // The editor says what is wrong with the scenario.
    const unchanged = (error) => (error instanceof Refusal ? null : Promise.reject(error));
    const variables = await post("lab/variables", { scenario: draft.scenario.data }).catch(unchanged);
    if (variables) varied.offer(variables);
  });

  async function drawRules() {
    const own = () => rulesOf(draft.scenario.data);
    const setAgainst = (chosen) => changed((draft.against = chosen));
    const { rules: aside, against: asideAgainst } = (draft.aside ??= { rules: {}, against: {} });
    const choosers = await Promise.all([
      rulesChooser("Rules", game, own(), (chosen) => chooser.editor.setRules(chosen), { aside }),
      rulesChooser("Against", game, draft.against, setAgainst, { shortcuts: { "Copy the rules above": own }, aside: asideAgainst }),
    ]);
    [rules, against].forEach((holder, n) => fill(holder, choosers[n]));
  }

  /** The rest of the question stays, unless it is about the other game. */
  async function replaced() {
    if (game !== draft.scenario.data.game) {
      game = draft.scenario.data.game;
      draft.against = { rules: [] };
      draft.vary.splice(0, Infinity, { text: "" });
      varied.offer([]);
    }
    fill(rules);
    delete draft.aside;
    changed();
    await drawRules();
    offer();
  }

  const chooser = await scenarioChooser(draft.scenario, { changed: () => (changed(), offer()), replaced });
  const element = h(
    "div",
    { class: "stack" },
    card("Scenario", chooser),
    card("House rules", rules, aim, against, comparing),
    varying,
  );
  element.showKind = () => {
    varying.hidden = aim.hidden = draft.kind !== "balance";
    comparing.hidden = draft.kind !== "compare";
    against.hidden = comparing.hidden && (aim.hidden || draft.aim !== "match");
    offer();
  };
  await drawRules();
  return element;
}
