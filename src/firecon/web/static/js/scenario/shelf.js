// All that can be chosen: the user's library, and what comes with firecon.

import { getOnce } from "../lib/api.js";
import { GAMES } from "../lib/games.js";
import { when } from "../lib/words.js";
import { builtIns, inWords, itemOf, listings } from "../parts/library.js";
import { unsavedScenarios } from "./unsaved.js";

export { inWords };

/** Options for a `select`, of some kinds. A value is a library listing, an unsaved scenario or a built-in. */
export async function shelf(kinds, game) {
  const [library, stock] = await Promise.all([listings(), builtIns()]);
  const group = (whose, item) => `${whose} ${item.kind}s${game ? "" : ` for ${GAMES[item.game]}`}`;
  const options = (items, whose, words) =>
    kinds
      .flatMap((kind) => items.filter((item) => item.kind === kind && (!game || item.game === game)))
      .map((item) => ({ value: item, label: words(item), group: group(whose, item) }));
  const named = ({ name }) => name || "Unnamed";
  return [
    ...options(unsavedScenarios(), "Unsaved", (item) => `${named(item)} (unsaved, ${when(item.changed)})`),
    ...options(library, "Your", named),
    ...options(stock, "Built-in", ({ name }) => inWords(name)),
  ];
}

/** What tells one value of a `shelf` from the others. */
export const keyOf = (item) => item.scenario?.draft ?? item.id ?? item.name;

/** The keys of its file. */
export async function contents(item) {
  return item.id ? (await itemOf(item.id)).data : getOnce(`built-ins/${item.name}`);
}

/** A scenario from a `shelf`, as it now stands, in the form that unsaved.js describes. */
export async function scenarioIn(item) {
  if (item.scenario) return (unsavedScenarios().find((each) => keyOf(each) === keyOf(item)) ?? item).scenario;
  const { id, revision, data } = item.id ? await itemOf(item.id) : { data: await contents(item) };
  return { data: { ...data, game: item.game }, saved: id && { id, revision }, draft: null };
}

/** What a request holds for it: a built-in's name, or a copy, which later changes leave alone. */
export async function nameOrCopy(item) {
  if (!item.id) return item.name;
  const { version, ...keys } = await contents(item);
  return { name: item.name || "Unnamed", game: item.game, ...keys };
}
