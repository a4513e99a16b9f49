// The rule sets that all pages and tabs share, one for each game, and the game that this tab is on.

import { switcher } from "../lib/controls.js";
import { follow, remember, rememberInTab, remembered, rememberedInTab } from "../lib/memory.js";
import { offerUndo } from "../lib/undoing.js";
import { GAMES } from "../lib/games.js";
import { inShape, valueAt, withValue } from "../rules/values.js";

export const gameInForce = () => rememberedInTab("game", Object.keys(GAMES)[0]);
export const chooseGame = (game) => rememberInTab("game", game);

export function gameSwitcher(change) {
  return switcher("Game", GAMES, gameInForce(), (game) => {
    chooseGame(game);
    change(game);
  });
}

/** A rule set has the keys of its file: rules, options, tables and weapons. */
export const rulesInForce = (game) => inShape(remembered(`rules ${game}`, {}));
export const putInForce = (game, ruleSet) => remember(`rules ${game}`, ruleSet);
export const followRules = (game, work, signal) => follow(`rules ${game}`, work, signal);

/** The `name` of the set in force, and the `id` and `revision` of the saved one that it came from, if any. */
export const labelOf = (game) => remembered(`rules label ${game}`, { name: "" });
export const relabel = (game, label) => remember(`rules label ${game}`, label);
export const followLabel = (game, work, signal) => follow(`rules label ${game}`, work, signal);

const asideOf = (game) => remembered(`options aside ${game}`, {});
const putAside = (game, options) => remember(`options aside ${game}`, options);

export function switchInForce(game, name, on) {
  const aside = asideOf(game);
  const ruleSet = switched(rulesInForce(game), name, on, aside);
  putAside(game, aside);
  putInForce(game, ruleSet);
}

/** Put a whole other set in force. `announcement` is said, with a way back. */
export function replaceInForce(game, ruleSet, label, announcement) {
  function take(set, called, aside) {
    putAside(game, aside);
    relabel(game, called);
    putInForce(game, inShape(set));
  }
  const before = [rulesInForce(game), labelOf(game), asideOf(game)];
  take(ruleSet, label, {});
  offerUndo(announcement, () => take(...before));
}

export const openInForce = ({ id, revision, game, name, data }) =>
  replaceInForce(game, data, { id, revision, name }, `Opened ${name}.`);

/** A copy of a rule set with one rule on or off. A rule that is off can have no options, so `aside` holds them meanwhile. */
export function switched(ruleSet, name, on, aside) {
  const rules = (ruleSet.rules ?? []).filter((other) => other !== name);
  const options = valueAt(ruleSet, ["options", name]) ?? valueAt(aside, [name]);
  if (on) delete aside[name];
  else aside[name] = options;
  return withValue({ ...ruleSet, rules: on ? [...rules, name] : rules }, ["options", name], on ? options : undefined);
}
