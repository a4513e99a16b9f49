// How hard a run works.

import { getOnce } from "../lib/api.js";
import { field, numberBox, tickBox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { card, hint } from "./card.js";

/** `effort` has the keys of a question, and is kept up to date. */
export async function effortForm(effort, changed) {
  const limits = await getOnce("lab");
  const set = (key) => (value) => changed((effort[key] = value));
  const percent = effort.precision && Number((100 * effort.precision).toPrecision(6));
  const setPercent = (value) => set("precision")(value && value / 100);
  return card(
    "Effort",
    h(
      "div",
      { class: "lab-effort" },
      field(
        "Battles",
        numberBox(effort.battles, set("battles"), { min: 1, max: limits.most_battles, placeholder: "Auto" }),
      ),
      field("Precision, ±%", numberBox(percent, setPercent, { min: 0, step: "any", placeholder: "Auto" })),
      field("Seed", numberBox(effort.seed, set("seed"), { min: 0 })),
    ),
    hint(
      "With no battles or precision, a run takes about 15 seconds. The same seed rolls the same dice. ",
      `Any run is stopped after ${limits.most_minutes} minutes.`,
    ),
    tickBox("Check the verdict under other captains", effort.checks, set("checks")),
  );
}
