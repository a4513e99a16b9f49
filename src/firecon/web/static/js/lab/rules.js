// The rules of a run: which are on, and their options.

import { getOnce } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { rulesInForce } from "../parts/in-force.js";
import { rulesPicker } from "../parts/rules-picker.js";
import { optionSettings } from "../rules/setting.js";
import { inShape, valueAt, withValue } from "../rules/values.js";

/** `shortcuts` maps the label of each further button to a function that gives a rule set. */
export async function rulesChooser(label, game, ruleSet, change, shortcuts = {}) {
  const known = await getOnce("rules");
  const fields = h("div", { class: "stack close" });
  const options = h("details", { class: "lab-options" }, h("summary", "Options"), fields);
  const picker = await rulesPicker(label, game, ruleSet, take);

  function take(chosen) {
    ruleSet = structuredClone(chosen);
    picker.show(ruleSet);
    drawOptions();
    change(ruleSet);
  }

  const draft = {
    at: (path) => valueAt(ruleSet, path),
    blames: () => false, // the form that holds this says what is wrong
    put(path, value) {
      ruleSet = withValue(ruleSet, path, value);
      picker.show(ruleSet);
      for (const each of fields.querySelectorAll(".setting")) each.refresh();
      change(ruleSet);
    },
  };

  function drawOptions() {
    const tunable = known.filter((rule) => rule.options.length && inShape(ruleSet).rules.includes(rule.name));
    const group = (rule) => h("fieldset", { class: "settings" }, h("legend", rule.name), optionSettings(draft, rule));
    options.hidden = !tunable.length;
    fill(fields, tunable.map(group));
  }

  drawOptions();
  const buttons = Object.entries({ ...shortcuts, "Use the rules in force": () => rulesInForce(game) }).map(
    ([words, give]) => button(words, () => take(give()), { class: "quiet small" }),
  );
  return h(
    "fieldset",
    { class: "lab-rules", "aria-label": `${label} and options` },
    picker,
    h("div", { class: "row" }, buttons),
    options,
  );
}
