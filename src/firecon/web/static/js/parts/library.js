// The user's library, and the built-ins that are offered beside it.

import { get, getOnce, remove } from "../lib/api.js";
import { toast } from "../lib/messages.js";
import { offerUndo } from "../lib/undoing.js";
import { capital } from "../lib/words.js";
import { catchUp, saverOf, writeItem } from "./saving.js";

const titles = new Map();

export async function builtIns() {
  const all = await getOnce("built-ins");
  for (const { name, title } of all) titles.set(name, title);
  return all;
}

/** What a built-in is called, such as "Naval GEV" for naval-gev. */
export const inWords = (name) => titles.get(name) ?? capital(String(name).replaceAll("-", " "));

const only = (items, kind, game) => items.filter((item) => item.kind === kind && (!game || item.game === game));

/** All that the library holds, without its data. Like `itemOf`, it waits for any edits that are on their way. */
export const listings = () => catchUp().then(() => get("library"));
export const itemOf = (id) => catchUp().then(() => get(`library/${encodeURIComponent(id)}`));

/** Listings of one kind. With no `game`, they are of both. */
export const saved = async (kind, game) => only(await listings(), kind, game);
export const builtIn = async (kind, game) => only(await builtIns(), kind, game);

/**
 * Save a rule set or a scenario, and say so. It replaces `source`, the { id, revision } that it came from, only if that
 * has the same name and has not changed since. Otherwise it is a new one, under a name that no other has.
 * If a replacement is undone, `undone(back, gone)` is told.
 */
export async function saveNamed(item, source, undone) {
  const others = await saved(item.kind, item.game);
  const isSource = ({ id, revision, name }) => id === source?.id && revision === source.revision && name === item.name;
  if (others.some(isSource)) {
    const before = await itemOf(source.id);
    const after = await writeItem(item, source);
    offerUndo(`${item.name} is saved.`, () => writeItem(before, after).then((back) => undone(back, after)));
    return after;
  }
  let name = item.name;
  for (let n = 2; others.some((other) => other.name === name); n++) name = `${item.name.slice(0, 190)} (${n})`;
  const added = await writeItem({ ...item, name, data: item.data.name && name !== item.name ? { ...item.data, name } : item.data });
  toast(name === item.name ? `${name} is saved.` : `It is saved as ${name}, and ${item.name} is left as it was.`);
  return added;
}

/** Delete an item, and offer to put it back. `restored(back, gone)` is told if that is done. */
export async function deleteItem(id, restored) {
  await catchUp();
  const gone = await remove(`library/${id}`);
  const saver = saverOf({ ...gone, id: undefined });
  offerUndo(`Deleted ${gone.name || "Unnamed"}.`, async () => {
    if (!(await saver.save())) throw saver.refusal;
    await restored(saver.item, gone);
  });
}

/** Options for a `select`. One of the user's ships goes by its id, and a built-in by its name. */
export async function shipOptions(game) {
  const [own, stock] = await Promise.all([saved("ship", game), builtIn("ship", game)]);
  return [
    ...own.map(({ id, name }) => ({ value: id, label: name || "Unnamed", group: "Your ships" })),
    ...stock.map(({ name }) => ({ value: name, label: inWords(name), group: "Built-in ships" })),
  ];
}

/** What a request holds for one of `shipOptions`: the built-in's name, or the design itself. */
export const shipFor = async (value) => (typeof value === "number" ? (await itemOf(value)).data : value);
