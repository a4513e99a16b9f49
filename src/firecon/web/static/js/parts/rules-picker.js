// A rule set in one line, which opens to switch rules or take a saved set.

import { getOnce } from "../lib/api.js";
import { loadingSelect } from "../lib/choices.js";
import { field, tickBox } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { inBrief } from "../rules/contents.js";
import { inShape } from "../rules/values.js";
import { followRules, openInForce, rulesInForce, switchInForce } from "./in-force.js";
import { itemOf, saved } from "./library.js";

/** The rules in force. `changed()` is told of each change, whichever tab made it. */
export async function inForcePicker(game, signal, changed) {
  const picker = await rulesPicker("Rules", game, { turn: (name, on) => switchInForce(game, name, on), open: openInForce });
  picker.show(rulesInForce(game));
  followRules(game, () => (picker.show(rulesInForce(game)), changed()), signal);
  return picker;
}

/** `turn(name, on)` switches a rule, and `open(item)` takes a saved set. The element has `show(ruleSet)`. */
export async function rulesPicker(label, game, { turn, open }) {
  const [rules, kept] = await Promise.all([getOnce("rules"), saved("rule set", game)]);
  const offered = rules.filter((rule) => rule.game === game);
  const [summary, ticks] = [h("summary"), h("div", { class: "ticks", role: "group", "aria-label": label })];
  const sets = [{ label: "Choose…" }, ...kept.map(({ id, name }) => ({ value: id, label: name }))];
  const choice = loadingSelect(sets, undefined, async (id) => id && take(await itemOf(id)));
  const element = h(
    "details",
    { class: "rules-picker" },
    summary,
    h(
      "div",
      { class: "stack close" },
      ticks,
      kept.length > 0 && field("Or a saved set", choice),
      h("p", { class: "small muted" }, "Read, tune and save rules on the ", h("a", { href: "#/rules" }, "Rules page"), "."),
    ),
  );

  /** The list names a saved set only until the rules next change. */
  function take(item) {
    const chosen = choice.selectedIndex;
    open(item);
    choice.selectedIndex = chosen;
  }

  element.show = (given) => {
    const shown = inShape(given);
    const tick = ({ name, text }) =>
      tickBox(name, shown.rules.includes(name), (on) => turn(name, on), { title: text, "data-focus": name });
    // A rule that this firecon lacks is listed too, so that it can be switched off.
    const lacking = shown.rules.filter((name) => !offered.some((rule) => rule.name === name));
    fill(summary, h("strong", `${label}: `), inBrief(shown));
    refill(ticks, [...offered, ...lacking.map((name) => ({ name }))].map(tick));
    choice.selectedIndex = 0;
  };
  return element;
}
