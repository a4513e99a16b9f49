// All that can be chosen: the user's library, and what comes with firecon.

import { get, getOnce } from "../lib/api.js";
import { GAMES } from "../lib/words.js";
import { builtIns, inWords } from "../parts/library.js";

export { inWords };

/** Options for a `select`, of some kinds. A value is a library listing or a built-in. */
export async function shelf(kinds, game) {
  const [library, stock] = await Promise.all([get("library"), builtIns()]);
  const group = (whose, item) => `${whose} ${item.kind}s${game ? "" : ` for ${GAMES[item.game]}`}`;
  const options = (items, whose, words) =>
    kinds
      .flatMap((kind) => items.filter((item) => item.kind === kind && (!game || item.game === game)))
      .map((item) => ({ value: item, label: words(item.name) || "Unnamed", group: group(whose, item) }));
  return [...options(library, "Your", String), ...options(stock, "Built-in", inWords)];
}

/** The keys of its file. */
export async function contents(item) {
  return item.id ? (await get(`library/${item.id}`)).data : getOnce(`built-ins/${item.name}`);
}

/** What a request holds for it: a built-in's name, or a copy, which later changes leave alone. */
export async function subject(item) {
  if (!item.id) return item.name;
  const { version, ...keys } = await contents(item);
  return { name: item.name || "Unnamed", game: item.game, ...keys };
}
