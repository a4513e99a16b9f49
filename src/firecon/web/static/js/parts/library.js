// The user's library, and the built-ins that are offered beside it.

import { get, getOnce, post, put } from "../lib/api.js";
import { capital } from "../lib/words.js";

const titles = new Map();

export async function builtIns() {
  const all = await getOnce("built-ins");
  for (const { name, title } of all) titles.set(name, title);
  return all;
}

/** What a built-in is called, such as "Naval GEV" for naval-gev. */
export const inWords = (name) => titles.get(name) ?? capital(String(name).replaceAll("-", " "));

const only = (items, kind, game) => items.filter((item) => item.kind === kind && (!game || item.game === game));

/** Listings of one kind, without their data. With no `game`, they are of both. */
export const saved = async (kind, game) => only(await get("library"), kind, game);
export const builtIn = async (kind, game) => only(await builtIns(), kind, game);

/** Save an item as a new one, or `over` the { id, revision } that it was read as. */
export const shelve = (item, over) =>
  over?.id ? put(`library/${over.id}?revision=${over.revision}`, item) : post("library", item);

/** Options for a `select`. One of the user's ships goes by its id, and a built-in by its name. */
export async function shipOptions(game) {
  const [own, stock] = await Promise.all([saved("ship", game), builtIn("ship", game)]);
  return [
    ...own.map(({ id, name }) => ({ value: id, label: name || "Unnamed", group: "Your ships" })),
    ...stock.map(({ name }) => ({ value: name, label: inWords(name), group: "Built-in ships" })),
  ];
}

/** What a request holds for one of `shipOptions`: the built-in's name, or the design itself. */
export const shipFor = async (value) => (typeof value === "number" ? (await get(`library/${value}`)).data : value);
