// A rule set in one line, which opens to switch rules or take a saved set.

import { get, getOnce } from "../lib/api.js";
import { field, select, tickBox } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { inShape } from "../rules/values.js";
import { switched } from "./in-force.js";
import { saved } from "./library.js";

/** The element has `show(ruleSet)`, for a change that is made elsewhere. */
export async function rulesPicker(label, game, ruleSet, change) {
  const [rules, kept] = await Promise.all([getOnce("rules"), saved("rule set", game)]);
  const element = h("details", { class: "rules-picker" });

  function take(chosen) {
    element.show(chosen);
    change(chosen);
  }

  element.show = (given) => {
    const shown = inShape(given);
    const tick = ({ name, text }) =>
      tickBox(name, shown.rules.includes(name), (on) => take(switched(shown, name, on)), { title: text, "data-focus": name });
    // A rule that this firecon lacks is listed too, so that it can be switched off.
    const offered = rules.filter((rule) => rule.game === game);
    const lacking = shown.rules.filter((name) => !offered.some((rule) => rule.name === name));
    const sets = [{ label: "Choose…" }, ...kept.map(({ id, name }) => ({ value: id, label: name }))];
    const open = async (id) => id && take(inShape((await get(`library/${id}`)).data));
    refill(
      element,
      h("summary", { "data-focus": "summary" }, h("strong", `${label}: `), inBrief(shown)),
      h(
        "div",
        { class: "stack close" },
        h("div", { class: "ticks", role: "group", "aria-label": label }, [...offered, ...lacking.map((name) => ({ name }))].map(tick)),
        kept.length > 0 && field("Or a saved set", select(sets, undefined, open, { "data-focus": "saved" })),
        h("p", { class: "small muted" }, "Read, tune and save rules on the ", h("a", { href: "#/rules" }, "Rules page"), "."),
      ),
    );
  };
  element.show(ruleSet);
  return element;
}

export function inBrief({ rules = [], options = {}, tables = {}, weapons = {} }) {
  const tuned = (name) => (Object.keys(options[name] ?? {}).length ? `${name} (with options)` : name);
  const own = Object.keys({ ...tables, ...weapons }).length ? ["your own tables"] : [];
  return listed([...rules.map(tuned), ...own]) || "no house rules";
}
