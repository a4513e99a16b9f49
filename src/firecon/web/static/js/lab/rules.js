// The rules of a run: which are on, and their options.

import { getOnce } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { offerUndo } from "../lib/undoing.js";
import { rulesInForce, switched } from "../parts/in-force.js";
import { rulesPicker } from "../parts/rules-picker.js";
import { optionSettings } from "../rules/setting.js";
import { inShape, sameRules, valueAt, withValue } from "../rules/values.js";

/**
 * `shortcuts` maps the label of each further button to a function that gives a rule set.
 * `aside` is kept up to date with the options of rules that have been switched off.
 */
export async function rulesChooser(label, game, ruleSet, change, { shortcuts = {}, aside = {} } = {}) {
  const known = await getOnce("rules");
  const fields = h("div", { class: "stack close" });
  const options = h("details", { class: "lab-options" }, h("summary", "Options"), fields);
  const picker = await rulesPicker(label, game, {
    turn: (name, on) => take(switched(inShape(ruleSet), name, on, aside)),
    open: ({ name, data }) => replace(data, `Opened ${name}.`),
  });

  function replace(chosen, message) {
    const before = ruleSet;
    if (sameRules(before, chosen)) return;
    take(inShape(chosen));
    offerUndo(message, () => picker.isConnected && take(before));
  }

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

  picker.show(ruleSet);
  drawOptions();
  const buttons = Object.entries({ ...shortcuts, "Use the rules in force": () => rulesInForce(game) }).map(
    ([words, give]) => button(words, () => replace(give(), "The rules are replaced."), { class: "quiet small" }),
  );
  return h(
    "fieldset",
    { class: "lab-rules", "aria-label": `${label} and options` },
    picker,
    h("div", { class: "row" }, buttons),
    options,
  );
}
