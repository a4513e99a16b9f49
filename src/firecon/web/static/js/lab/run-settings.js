// How many battles a run fights, and with which dice.

import { getOnce } from "../lib/api.js";
import { field, numberBox, tickBox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { card, hint } from "./card.js";

/** `settings` has the keys of a question, and is kept up to date. */
export async function runSettingsForm(settings, changed) {
  const limits = await getOnce("lab");
  const set = (key) => (value) => changed((settings[key] = value));
  const percent = settings.precision && Number((100 * settings.precision).toPrecision(6));
  const setPercent = (value) => set("precision")(value && value / 100);
  return card(
    "Run settings",
    h(
      "div",
      { class: "lab-run-settings" },
      field(
        "Battles",
        numberBox(settings.battles, set("battles"), { min: 1, max: limits.most_battles, placeholder: "Auto" }),
      ),
      field("Precision, ±%", numberBox(percent, setPercent, { min: 0, step: "any", placeholder: "Auto" })),
      field("Seed", numberBox(settings.seed, set("seed"), { min: 0 })),
    ),
    hint(
      "With no battles or precision, a run takes about 10 seconds. The same seed rolls the same dice. ",
      `Any run is stopped after ${limits.most_minutes} minutes.`,
    ),
    tickBox("Also check the verdict with every side under each doctrine", settings.checks, set("checks")),
  );
}
