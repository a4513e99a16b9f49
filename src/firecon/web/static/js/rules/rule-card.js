// A rule's switch, with its options.

import { button, tickBox } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { counted } from "../lib/words.js";
import { switchInForce } from "../parts/in-force.js";
import { optionSettings } from "./setting.js";

const MOST_UNFOLDED = 5;

export function ruleCard(draft, rule, ...about) {
  const count = Object.keys(rule.option_schemas).length;
  const tick = tickBox(h("strong", rule.name), false, turn);
  const [summary, list] = [h("summary"), h("div", { class: "settings" })];
  const options = h("details", { open: count <= MOST_UNFOLDED }, summary, list);
  const card = h("section", { class: "card rule", "aria-label": rule.name }, tick, about, options);
  const isOn = () => draft.set.rules.includes(rule.name);

  function turn(on) {
    draft.turn(rule.name, on);
    draw();
  }

  function draw() {
    tick.control.checked = isOn();
    fill(list, isOn() && optionSettings(draft, rule));
    options.hidden = !list.children.length;
    refresh();
  }

  function refresh() {
    const changed = Object.keys(draft.at(["options", rule.name]) ?? {}).length;
    fill(summary, counted(count, "option"), changed > 0 && `, ${changed} changed`);
    options.open ||= draft.blames(["options", rule.name]);
    for (const each of list.children) each.refresh();
  }

  draft.watch(["load"], draw);
  draft.watch(["change", "verdict"], refresh);
  return card;
}

/** What a set holds for rules or options that are not `offered`, each with a way to be rid of it. */
export function unknownRules(draft, offered) {
  const element = h("div", { class: "stack close" });
  const stray = (what, remove) =>
    message("notice", `This firecon cannot use ${what}.`, button("Take it out", remove));

  function ofRule(name) {
    const rule = offered.find((each) => each.name === name);
    const switchOff = () => switchInForce(draft.game, name, false);
    if (!rule) return stray(`the rule “${name}”`, switchOff);
    if (!draft.set.rules.includes(name)) return stray(`options for ${name}, which is off`, switchOff);
    return Object.keys(draft.at(["options", name]) ?? {})
      .filter((key) => !Object.hasOwn(rule.option_schemas, key))
      .map((key) => stray(`the option “${key}” of ${name}`, () => draft.put(["options", name, key], undefined)));
  }

  draft.watch(["verdict"], () => {
    const named = new Set([...draft.set.rules, ...Object.keys(draft.set.options ?? {})]);
    fill(element, draft.fault && [...named].map(ofRule));
    element.hidden = !element.children.length;
  });
  return element;
}
