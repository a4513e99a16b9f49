// The game and the rule set that the user is working with, which all pages share.

import { switcher } from "../lib/controls.js";
import { remember, remembered } from "../lib/memory.js";
import { GAMES } from "../lib/words.js";
import { inShape } from "../rules/values.js";

export const gameInForce = () => remembered("game", "full-thrust");

/** A rule set has the keys of its file: rules, options, tables and weapons. */
export const rulesInForce = (game) => inShape(remembered(`rules ${game}`, {}));
export const putInForce = (game, ruleSet) => remember(`rules ${game}`, ruleSet);

export function gameSwitcher(change) {
  return switcher("Game", GAMES, gameInForce(), (game) => {
    remember("game", game);
    change(game);
  });
}

/** A copy of a rule set with one rule on or off. A rule that is off can have no options. */
export function switched(ruleSet, name, on) {
  const rules = (ruleSet.rules ?? []).filter((other) => other !== name);
  const options = Object.entries(ruleSet.options ?? {}).filter(([other]) => on || other !== name);
  return { ...ruleSet, rules: on ? [...rules, name] : rules, options: Object.fromEntries(options) };
}
